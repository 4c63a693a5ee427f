//! Races on small tracks, with cars put where each case needs them.
