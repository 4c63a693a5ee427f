language-name = Italiano
language-note = Un campione
laps = { $count } giri
