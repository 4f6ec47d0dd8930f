-- What people judge. `score` rewrites these tables. Read the views `topics`, `topics_by_product`,
-- `topics_by_month`, `topic_words` and `topic_examples`.
CREATE TABLE topic_forms (
    topic TEXT PRIMARY KEY, -- the commonest of its forms
    forms TEXT NOT NULL,    -- separated by |, commonest first
    praise TEXT NOT NULL,   -- the commonest words, likewise
    blame TEXT NOT NULL,
    praise_example TEXT NOT NULL, -- masked
    blame_example TEXT NOT NULL
) WITHOUT ROWID;

-- A review counts once for a topic, on the side of the sum of its opinions about it.
CREATE TABLE topic_counts (
    grouping TEXT NOT NULL, -- 'product', 'month', or '' for all reviews
    topic TEXT NOT NULL,
    name TEXT NOT NULL,     -- of the product or month
    reviews INTEGER NOT NULL,
    mentions INTEGER NOT NULL,
    positive INTEGER NOT NULL,
    negative INTEGER NOT NULL,
    share REAL,     -- positive / (positive + negative)
    share_min REAL, -- its 95% interval
    share_max REAL,
    judged TEXT NOT NULL,    -- 'better' or 'worse' than in the other groups, beyond chance; or ''
    mentioned TEXT NOT NULL, -- 'more' or 'less', likewise
    PRIMARY KEY (grouping, topic, name)
) WITHOUT ROWID;

-- The opinions on each review's side. The words are body[start:end] of the document.
CREATE TABLE topic_opinions (
    topic TEXT NOT NULL,
    side INTEGER NOT NULL, -- 1 or -1
    document_id INTEGER NOT NULL,
    words TEXT NOT NULL,   -- '' for a pro or con that only names the topic
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    target_start INTEGER NOT NULL,
    target_end INTEGER NOT NULL,
    month TEXT,
    PRIMARY KEY (topic, side, document_id, words)
) WITHOUT ROWID;

-- Adjectives whose side comes from their topic. The topic '' stands for any other.
CREATE TABLE pairs (
    word TEXT NOT NULL,
    topic TEXT NOT NULL,
    polarity REAL NOT NULL,
    positive INTEGER NOT NULL, -- uses in a favourable context
    negative INTEGER NOT NULL,
    PRIMARY KEY (word, topic)
) WITHOUT ROWID;

-- One row of JSON: the corpus's parts of speech, compounds and inflections, for finding targets.
CREATE TABLE usage (value TEXT NOT NULL);
