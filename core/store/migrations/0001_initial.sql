-- Ids are Discord's. Times are Unix seconds.

CREATE TABLE lists (
    guild_id INTEGER NOT NULL, -- 0: installed by the operator, for everyone
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    size INTEGER NOT NULL,
    letters TEXT NOT NULL, -- its alphabet, in order
    extra TEXT NOT NULL, -- those of them that are kept distinct
    words BLOB NOT NULL, -- gzipped UTF-8, one a line; last, so that listing never reads it
    PRIMARY KEY (guild_id, name)
);

CREATE TABLE settings (
    guild_id INTEGER PRIMARY KEY,
    dictionary TEXT NOT NULL,
    layout TEXT NOT NULL,
    answers TEXT NOT NULL,
    hide_slurs INTEGER NOT NULL,
    hidden_words TEXT NOT NULL -- separated by spaces
);

-- Queries too long for a button to hold. They name no user and no server.
CREATE TABLE saved_queries (
    key TEXT PRIMARY KEY,
    query TEXT NOT NULL,
    saved_at REAL NOT NULL
);
CREATE INDEX saved_queries_by_age ON saved_queries (saved_at);

-- A round is deleted, with its entries, once its result has been posted.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL, -- 0: not in a server, or solo
    channel_id INTEGER NOT NULL,
    solo_id INTEGER NOT NULL, -- the only player of a solo round, otherwise 0
    starter_id INTEGER NOT NULL,
    token TEXT NOT NULL, -- lets the bot edit the round's message for 15 minutes
    seconds INTEGER NOT NULL,
    ends_at REAL NOT NULL,
    scored INTEGER NOT NULL DEFAULT 0,
    puzzle TEXT NOT NULL -- JSON, with all its words: a round outlives its dictionary
);
CREATE UNIQUE INDEX one_round_a_channel ON rounds (channel_id, solo_id) WHERE NOT scored;

CREATE TABLE entries (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (round_id, user_id, word)
) WITHOUT ROWID;

CREATE TABLE scores (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL, -- weeks since Monday 29 December 1969, UTC
    user_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    PRIMARY KEY (guild_id, week, user_id)
) WITHOUT ROWID;
CREATE INDEX scores_by_user ON scores (user_id);

-- Servers that removed the bot, whose data is deleted after a grace period.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at REAL NOT NULL
);

-- What was last sent to Discord as the list of commands.
CREATE TABLE synced_commands (
    target TEXT PRIMARY KEY,
    digest TEXT NOT NULL
);
