//! Versioned files that are damaged, old, new, or shared with another copy of the game.

use std::io::{self, BufReader};

use serde::{Deserialize, Serialize};

use super::format::decode_packed;
use super::*;
use crate::base::FileError;
use crate::platform::{IoThread, ThreadPlan, Threading};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Notes<const PACKED: bool, const VERSION: u32>(Vec<String>);

impl<const PACKED: bool, const VERSION: u32> Format for Notes<PACKED, VERSION> {
    const NAME: &'static str = "set of notes";
    const VERSION: u32 = VERSION;
    const ENCODING: Encoding = if PACKED { Encoding::Packed } else { Encoding::Text };
}

fn start_io() -> IoThread {
    IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap()
}

fn keeps_unusable_files_aside<const PACKED: bool>() {
    let folder = tempfile::tempdir().unwrap();
    let io = start_io();
    let path = folder.path().join("notes");
    let whole = encode(&Notes::<PACKED, 1>(vec!["\"é\"\n".into()])).unwrap();
    let newer = encode(&Notes::<PACKED, 2>::default()).unwrap();
    for (index, bytes) in [&newer, &whole[..whole.len() - 3], b""].into_iter().enumerate() {
        std::fs::write(&path, bytes).unwrap();
        let mut stored = Stored::<Notes<PACKED, 1>>::open(path.clone());
        let problem = stored.problem().unwrap().to_string();
        let aside = format!("notes.{}.bad", index + 1);
        assert!(problem.contains(&aside) && problem.contains("update Twincam") == (index == 0), "{problem}");
        stored.change(&io.disk(), |notes| notes.0.push("\"é\"\n".into()));
        io.disk().flush();
        assert_eq!(std::fs::read(folder.path().join(aside)).unwrap(), bytes);
        assert_eq!(load(&path).as_ref(), Ok(stored.get()));
    }
    assert!(io.disk().failures().is_empty());

    std::fs::write(&path, &newer).unwrap();
    save(&io.disk(), path.clone(), Notes::<PACKED, 1>::default());
    io.disk().flush();
    assert!(io.disk().failures()[0].to_string().contains("notes.4.bad"));
    assert_eq!(std::fs::read(folder.path().join("notes.4.bad")).unwrap(), newer);
    assert_eq!(load(&path), Ok(Notes::<PACKED, 1>::default()));
}

#[test]
fn damaged_and_newer_files_are_kept_aside_and_reported() {
    keeps_unusable_files_aside::<false>();
    keeps_unusable_files_aside::<true>();
}

/// What a later release might make of [`Notes`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Diary<const PACKED: bool> {
    pages: usize,
    text: String,
}

impl<const PACKED: bool> Format for Diary<PACKED> {
    const NAME: &'static str = Notes::<PACKED, 1>::NAME;
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Notes::<PACKED, 1>::ENCODING;

    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        older.read().map(|Notes::<PACKED, 1>(notes)| Self { pages: notes.len(), text: notes.concat() })
    }
}

fn upgrades_in_place<const PACKED: bool>() {
    let folder = tempfile::tempdir().unwrap();
    let io = start_io();
    let path = folder.path().join("notes");
    std::fs::write(&path, encode(&Notes::<PACKED, 1>(vec!["a".into(), "b".into()])).unwrap()).unwrap();
    assert!(load::<Notes<PACKED, 2>>(&path).unwrap_err().cause.contains("version 1"));

    Stored::<Diary<PACKED>>::open(path.clone()).change(&io.disk(), |diary| diary.pages += 1);
    io.disk().flush();
    assert_eq!(load(&path), Ok(Diary::<PACKED> { pages: 3, text: "ab".into() }));
    assert!(!folder.path().join("notes.1.bad").exists());
    assert!(load::<Notes<PACKED, 1>>(&path).unwrap_err().cause.contains("update Twincam"));
}

#[test]
fn a_later_release_can_upgrade_a_file_of_another_layout() {
    upgrades_in_place::<false>();
    upgrades_in_place::<true>();
}

#[test]
fn an_endless_file_of_another_kind_is_refused() {
    let refusal = decode_packed::<Notes<true, 1>>("zeros", BufReader::new(io::repeat(0))).unwrap_err();
    assert_eq!(refusal.to_string(), "zeros: this is not a Twincam set of notes");
}

#[test]
fn no_cut_or_flipped_byte_of_a_packed_file_is_misread() {
    let notes = Notes::<true, 1>((0..40).map(|lap| format!("lap {lap}")).collect());
    let whole = encode(&notes).unwrap();
    for index in 0..whole.len() {
        assert!(decode_packed::<Notes<true, 1>>("notes", &whole[..index]).is_err());
        let mut flipped = whole.clone();
        flipped[index] ^= 1;
        assert!(decode_packed::<Notes<true, 1>>("notes", &flipped[..]).ok().is_none_or(|read| read == notes));
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Certificate(Vec<String>);

impl Format for Certificate {
    const NAME: &'static str = "certificate";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Sealed;
}

#[test]
fn a_sealed_file_is_refused_with_any_bit_flipped_or_any_byte_added_or_cut() {
    let read = |bytes: &[u8]| decode_packed::<Certificate>("certificate", bytes);
    for laps in 0..24 {
        let certificate = Certificate((0..laps).map(|lap| format!("lap {lap}")).collect());
        let whole = encode(&certificate).unwrap();
        assert_eq!(read(&whole), Ok(certificate));
        assert!(read(&[&whole[..], &[0]].concat()).is_err());
        for bit in 0..8 * whole.len() {
            let mut flipped = whole.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(read(&flipped).is_err(), "bit {bit} of {laps} laps");
            assert!(read(&whole[..bit / 8]).is_err());
        }
    }
}

type Lines = Notes<false, 1>;

fn add(stored: &mut Stored<Lines>, io: &IoThread, line: String) {
    stored.change(&io.disk(), move |notes| notes.0.push(line.clone()));
}

#[test]
fn copies_of_the_game_that_save_at_once_keep_each_other_s_changes_and_come_to_see_them() {
    const LINES_EACH: usize = 25;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes");
    let mut copies = [(); 3].map(|()| (Stored::<Lines>::open(path.clone()), start_io()));
    for line in 0..LINES_EACH {
        for (copy, (stored, io)) in copies.iter_mut().enumerate() {
            add(stored, io, format!("{copy} {line}"));
            stored.update();
            assert!(stored.get().0.contains(&format!("{copy} {line}")));
        }
    }
    copies.iter().for_each(|(_, io)| io.disk().flush());
    let all: Lines = load(&path).unwrap();
    assert_eq!(all.0.len(), copies.len() * LINES_EACH);
    for (stored, io) in &mut copies {
        stored.reread(&io.disk());
        io.disk().flush();
        stored.update();
        assert_eq!(*stored.get(), all);
    }
}

#[test]
fn a_change_that_failed_to_save_is_tried_again_and_a_deleted_file_comes_back_whole() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    let io = start_io();
    let mut stored = Stored::<Lines>::open(home.join("notes"));
    // Nobody can make a folder where a file is.
    std::fs::write(&home, "").unwrap();
    add(&mut stored, &io, "a".into());
    io.disk().flush();
    assert_eq!(io.disk().failures().len(), 1);

    std::fs::remove_file(&home).unwrap();
    stored.retry(&io.disk());
    io.disk().flush();
    assert_eq!(load::<Lines>(&home.join("notes")).unwrap().0, ["a"]);
    add(&mut stored, &io, "b".into());
    io.disk().flush();
    std::fs::remove_dir_all(&home).unwrap();
    add(&mut stored, &io, "c".into());
    io.disk().flush();
    assert_eq!(load::<Lines>(&home.join("notes")).unwrap().0, ["a", "b", "c"]);
}

#[test]
fn a_new_file_replaces_none_and_its_receipt_tells_the_truth() {
    let folder = tempfile::tempdir().unwrap();
    let io = start_io();
    let save =
        |name: &str, line: &str| save_new(&io.disk(), folder.path().join(name), Notes::<false, 1>(vec![line.into()]));
    let receipts = [save("a.save", "first"), save("a.save", "second"), save("a.save/b.save", "lost")];
    io.disk().flush();
    assert_eq!(receipts.map(|receipt| receipt.take()), [Some(true), Some(true), Some(false)]);
    let lines = ["a.save", "a (2).save"].map(|name| load::<Lines>(&folder.path().join(name)).unwrap().0);
    assert_eq!(lines, [["first"], ["second"]]);
}
