-- A lock to crack. Its id is that of the interaction that set it.
CREATE TABLE lock_puzzles (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL, -- 0: not in a server that has the bot
    setter_id INTEGER NOT NULL,
    setter TEXT NOT NULL, -- their display name
    setter_knows INTEGER NOT NULL, -- whether they typed the secret
    barrels TEXT NOT NULL, -- with spaces between
    secret TEXT NOT NULL,
    clue TEXT NOT NULL,
    last_tried_at REAL NOT NULL
);
CREATE INDEX lock_puzzles_by_setter ON lock_puzzles (setter_id);
CREATE INDEX lock_puzzles_by_age ON lock_puzzles (last_tried_at);

CREATE TABLE lock_players (
    puzzle_id INTEGER NOT NULL REFERENCES lock_puzzles ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    tries TEXT NOT NULL, -- in order, with spaces between
    gave_up INTEGER NOT NULL,
    place INTEGER NOT NULL DEFAULT 0, -- among those who are listed as opening it, from 1
    name TEXT NOT NULL DEFAULT '', -- only of those who are listed
    PRIMARY KEY (puzzle_id, user_id)
) WITHOUT ROWID;
CREATE INDEX lock_players_by_user ON lock_players (user_id);
