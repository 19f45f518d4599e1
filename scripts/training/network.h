// The network of network.py in floating point.

// Neurons in each kind of block. train_hutan.py passes them from network.KINDS.
enum { BY_COLOURS = COLOUR + PAIR + TRIO };
typedef struct {
    float forest[FOREST], by_colours[BY_COLOURS], area[AREA], glance[GLANCE];
} __attribute__((aligned(64))) Row;
enum { WIDTH = sizeof(Row) / sizeof(float), SETS = 1 << COLOURS };

// Matches are played with a running mean of the weights, which is steadier than their latest values.
static Row weights[MOST_ROWS], smoothed[MOST_ROWS];

#define add(to, from) each(lane, (int)(sizeof(to) / sizeof(float))) (to)[lane] += (from)[lane]

// Runs a block, and leaves in place of each sum the slope of the output.
static inline float fire(float *sums, int first, int last) {
    float output = 0;
    for (int lane = first; lane < last; lane++) {
        float slope = sums[lane] > 0 ? (lane & 1 ? -1.f : 1.f) : 0;
        output += slope * sums[lane];
        sums[lane] = slope;
    }
    return output;
}

// The sums of the blocks that see the whole forest. A fact goes to the set of its colours.
typedef struct {
    float forest[FOREST], sets[SETS][BY_COLOURS];
} __attribute__((aligned(64))) Whole;

// What the blocks hear at one moment, whatever the board.
typedef struct {
    Moment moment;
    const Row *rows;
    Facts game, colours;
    Whole whole;
    Row start;
} Judge;

static inline void hear(Whole *restrict whole, const Row *restrict row, int colours) {
    add(whole->forest, row->forest);
    add(whole->sets[colours], row->by_colours);
}

static void prepare(Judge *j, const Moment *moment, const Row *from) {
    j->moment = *moment, j->rows = from, j->game.size = j->colours.size = 0;
    j->whole = (Whole){0}, j->start = (Row){0};
    game_facts(moment, &j->game);
    colour_facts(moment, &j->colours);
    each(i, j->game.size) {
        const Row *row = &from[j->game.at[i].row];
        hear(&j->whole, row, 0);
        add(j->start.area, row->area);
        add(j->start.glance, row->glance);
    }
    each(i, j->colours.size) hear(&j->whole, &from[j->colours.at[i].row], j->colours.at[i].colours);
}

// One run of the network, with all that learning needs to go back through it.
typedef struct {
    Whole whole;
    float areas[MOST_AREAS][AREA];
    Facts facts;
    // The facts of area n lie between starts[n] and starts[n + 1]. The table's come first.
    int starts[MOST_AREAS + 1], points;
} Run;

// A block hears every set of colours that lies within its own. Slopes go the other way.
static inline void spread_sets(Whole *whole, bool forward) {
    each(colour, COLOURS) each(set, SETS) if (set >> colour & 1 && count(set) <= 3) {
        int within = set ^ 1 << colour;
        float *restrict to = whole->sets[forward ? set : within];
        const float *restrict from = whole->sets[forward ? within : set];
        each(lane, BY_COLOURS) to[lane] += from[lane];
    }
}

// The points still to come.
static float gain_of(const Judge *j, const Board *b, Run *restrict run) {
    const Table *t = j->moment.table;
    Facts *facts = &run->facts;
    facts->size = 0;
    run->points = table_facts(&j->moment, b, facts);
    each(area, t->areas) run->points += area_points(t, b, area);
    if (!j->moment.turns) return 0;
    Want wants[CELLS];
    wants_of(t, b, wants);
    run->whole = j->whole;
    each(i, facts->size) hear(&run->whole, &j->rows[facts->at[i].row], facts->at[i].colours);
    float gain = 0, forest[FOREST] = {0};
    each(area, t->areas) {
        run->starts[area] = facts->size;
        area_facts(&j->moment, b, area, facts);
        cell_facts(t, b, wants, area, facts);
        float sums[AREA];
        memcpy(sums, j->start.area, sizeof sums);
        for (int i = run->starts[area]; i < facts->size; i++) {
            const Row *restrict row = &j->rows[facts->at[i].row];
            add(sums, row->area);
            add(forest, row->forest);
            add(run->whole.sets[facts->at[i].colours], row->by_colours);
        }
        memcpy(run->areas[area], sums, sizeof sums);
        gain += fire(run->areas[area], 0, AREA);
    }
    run->starts[t->areas] = facts->size;
    add(run->whole.forest, forest);
    spread_sets(&run->whole, true);
    each(set, SETS) {
        float *sums = run->whole.sets[set];
        if (count(set) == 1) gain += fire(sums, 0, COLOUR);
        if (count(set) == 2) gain += fire(sums, COLOUR, COLOUR + PAIR);
        if (count(set) == 3) gain += fire(sums, COLOUR + PAIR, BY_COLOURS);
    }
    return gain + fire(run->whole.forest, 0, FOREST);
}

static float value_of(const Judge *j, const Board *b) {
    static Run run;
    float gain = gain_of(j, b, &run);
    return gain + run.points;
}

static float glance_gain(const Judge *j, const Board *b, int area, Facts *facts, float *restrict sums) {
    facts->size = 0;
    area_facts(&j->moment, b, area, facts);
    memcpy(sums, j->start.glance, sizeof j->start.glance);
    each(i, facts->size) each(lane, GLANCE) sums[lane] += j->rows[facts->at[i].row].glance[lane];
    return fire(sums, 0, GLANCE);
}
