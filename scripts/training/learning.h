// How the network learns: by Adam, on facts that are counted from their usual number.
//
// A block hears some two hundred facts. Plain steps would move them all one way, and leave most
// neurons below zero for good. So a step is made to leave each neuron's mean sum as it is, for each
// number of turns left. Only the weights of the `turns` fact itself move that mean.

enum { TURNS = 18, KINDS = 6 };
static const int STARTS[KINDS + 1] = {
    0, FOREST, FOREST + COLOUR, FOREST + COLOUR + PAIR, FOREST + BY_COLOURS, FOREST + BY_COLOURS + AREA,
    FOREST + BY_COLOURS + AREA + GLANCE,
};
enum { AREA_KIND = 4, GLANCE_KIND };
// The share of the forest, colour, pair and trio blocks that hear a fact of so many colours.
static const float HEARD[4][4] = {{1, 1, 1, 1}, {1, .2, .4, .6}, {1, 0, .1, .3}, {1, 0, 0, .1}};

// Running sums, by the turns left: of the boards studied, and of how often a block heard a row.
static float boards[TURNS], heard[MOST_ROWS][TURNS][KINDS];
static Row gradient[MOST_ROWS];

// The facts on the turns left have the first rows, from 1.
static void begin_learning(void) {
    for (int turns = 1; turns < TURNS; turns++) {
        row_of(PACKED(W_turns, N(turns), 0, 0, 0, 0, 0, 0, 0));
        // Two neurons that always fire carry the part of the gain that is simply a sum.
        weights[turns].forest[0] = 20 + 3 * turns, weights[turns].forest[1] = 20;
        weights[turns].glance[0] = 3 + 0.3f * turns, weights[turns].glance[1] = 3;
    }
    memcpy(smoothed, weights, sizeof weights);
}

#define descend(part, slopes) \
    each(lane, (int)(sizeof(part) / sizeof(float))) (part)[lane] += error * (slopes)[lane]

static void blame_whole(const Whole *whole, const Facts *facts, int turns, float error) {
    each(i, facts->size) {
        Fact fact = facts->at[i];
        descend(gradient[fact.row].forest, whole->forest);
        descend(gradient[fact.row].by_colours, whole->sets[fact.colours]);
        each(kind, AREA_KIND) heard[fact.row][turns][kind] += HEARD[count(fact.colours)][kind];
    }
}

static void blame_area(int kind, const float *slopes, const Fact *facts, int size, const Moment *m, float error) {
    float share = 1.f / m->table->areas;
    each(i, size) {
        if (kind == AREA_KIND) descend(gradient[facts[i].row].area, slopes);
        else descend(gradient[facts[i].row].glance, slopes);
        heard[facts[i].row][m->turns][kind] += share;
    }
}

// Adds one board's gradient. The glance is fitted apart, to the same gain.
static void study(const Moment *m, const Board *b, float gain) {
    static Judge j;
    static Run run;
    static Facts glanced[MOST_AREAS];
    prepare(&j, m, weights);
    float error = gain_of(&j, b, &run) - gain, glance_error = -gain, slopes[MOST_AREAS][GLANCE];
    each(set, SETS) each(lane, BY_COLOURS)
        if (count(set) != 1 + (lane >= COLOUR) + (lane >= COLOUR + PAIR)) run.whole.sets[set][lane] = 0;
    spread_sets(&run.whole, false);
    blame_whole(&run.whole, &j.game, m->turns, error);
    blame_whole(&run.whole, &j.colours, m->turns, error);
    blame_whole(&run.whole, &run.facts, m->turns, error);
    each(area, m->table->areas) glance_error += glance_gain(&j, b, area, &glanced[area], slopes[area]);
    each(area, m->table->areas) {
        int first = run.starts[area], size = run.starts[area + 1] - first;
        blame_area(AREA_KIND, run.areas[area], j.game.at, j.game.size, m, error);
        blame_area(AREA_KIND, run.areas[area], run.facts.at + first, size, m, error);
        blame_area(GLANCE_KIND, slopes[area], j.game.at, j.game.size, m, glance_error);
        blame_area(GLANCE_KIND, slopes[area], glanced[area].at, glanced[area].size, m, glance_error);
    }
    boards[m->turns]++;
}

// Takes from each lane of `to` that of `from`, times how often its kind of block hears a row.
static inline void take_usual(Row *restrict to, const Row *restrict from, int row, int turns) {
    if (heard[row][turns][0] < 1e-3f) return;
#pragma GCC unroll KINDS
    each(kind, KINDS) {
        float usual = heard[row][turns][kind] / boards[turns];
        for (int lane = STARTS[kind]; lane < STARTS[kind + 1]; lane++)
            ((float *)to)[lane] -= usual * ((const float *)from)[lane];
    }
}

// One step along the gradient gathered since the last.
static void step(float rate, float smoothing) {
    static float means[MOST_ROWS][WIDTH], squares[MOST_ROWS][WIDTH];
    // Downwards, since the other rows read and change those of the turns.
    for (int row = rows - 1; row; row--) {
        Row change;
        int others = row < TURNS ? 0 : TURNS;
        for (int turns = 1; turns < others; turns++) take_usual(&gradient[row], &gradient[turns], row, turns);
        float *restrict w = (float *)&weights[row], *restrict s = (float *)&smoothed[row];
        float *restrict g = (float *)&gradient[row], *restrict mean = means[row], *restrict square = squares[row];
        each(lane, WIDTH) {
            mean[lane] += 0.1f * (g[lane] - mean[lane]);
            square[lane] += 0.002f * (g[lane] * g[lane] - square[lane]);
            float slope = mean[lane] / sqrtf(square[lane] + DAMPING) + (others ? DECAY : 0) * w[lane];
            w[lane] += ((float *)&change)[lane] = -rate * slope;
            s[lane] += smoothing * (w[lane] - s[lane]);
            g[lane] = 0;
        }
        for (int turns = 1; turns < others; turns++) take_usual(&weights[turns], &change, row, turns);
        each(turns, TURNS) each(kind, KINDS) heard[row][turns][kind] *= 0.99f;
    }
    each(turns, TURNS) boards[turns] *= 0.99f;
}
