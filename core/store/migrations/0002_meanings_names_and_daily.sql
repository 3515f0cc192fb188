-- Gzipped UTF-8: a word, a tab and its definition on each line. Empty if the list had none.
ALTER TABLE lists ADD definitions BLOB NOT NULL DEFAULT x'';

ALTER TABLE settings ADD hide_crude INTEGER NOT NULL DEFAULT 0;

-- Servers that were in use without the bot user may be counted as departed, so all start afresh.
UPDATE departures SET left_at = CAST(strftime('%s', 'now') AS REAL);

ALTER TABLE rounds ADD message_id INTEGER NOT NULL DEFAULT 0; -- 0: not known
-- A round stays for a day after its results are posted, for the button that shows all its words.
ALTER TABLE rounds ADD announced INTEGER NOT NULL DEFAULT 0;

CREATE TABLE round_players (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL, -- empty: not known
    PRIMARY KEY (round_id, user_id)
) WITHOUT ROWID;
CREATE INDEX round_players_by_user ON round_players (user_id);
INSERT INTO round_players (round_id, user_id, name)
    SELECT DISTINCT round_id, user_id, '' FROM entries;

-- What a server's leaderboard calls its players.
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- A day is counted from 1 January 1970. A dictionary is "english", or a list's digest.
CREATE TABLE daily_puzzles (
    day INTEGER NOT NULL,
    dictionary TEXT NOT NULL,
    puzzle TEXT NOT NULL, -- JSON, with all its words
    PRIMARY KEY (day, dictionary)
);

CREATE TABLE daily_words (
    day INTEGER NOT NULL,
    dictionary TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (day, dictionary, user_id, word)
) WITHOUT ROWID;

CREATE TABLE daily_streaks (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL, -- the days in a row, up to this one, on which they found a word
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- Who played in which server.
CREATE TABLE daily_players (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;

CREATE TABLE daily_posts (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    hour INTEGER NOT NULL,
    timezone TEXT NOT NULL,
    posted_day INTEGER NOT NULL,
    stopped TEXT NOT NULL -- why posting has stopped; empty while it goes on
);
