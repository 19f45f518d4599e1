// The best move with a card. Every planting gets a glance, and the network values the best few.

enum { SPREAD_POINTS = 4, MOST_PLANTINGS = 64 };

typedef struct { float value; Board board; } Plan;
typedef struct { float gain; int size, cells[3], colours[3]; } Planting;

typedef struct {
    const Judge *judge;
    const Board *board;
    float areas[MOST_AREAS], singles[CELLS][COLOURS];
    Cells room[COLOURS], near;
    int breadth, found;
    Planting best[MOST_PLANTINGS + 1];
} Planner;

static float glance(const Judge *j, const Board *b, int area) {
    static Facts facts;
    const Table *t = j->moment.table;
    if (awaits_animal(t, b, area)) {
        Board after = *b;
        welcome(&after, lowest(t->area[area]));
        return glance(j, &after, area) + (t->family ? 0 : SPREAD_POINTS);
    }
    float sums[GLANCE];
    return area_points(t, b, area) + (j->moment.turns ? glance_gain(j, b, area, &facts, sums) : 0);
}

static void survey(Planner *p, const Judge *j, const Board *b, int breadth) {
    const Table *t = j->moment.table;
    p->judge = j, p->board = b, p->breadth = breadth;
    p->near = b->planted ? b->planted | beside(b->planted) : t->land;
    each(area, t->areas) p->areas[area] = glance(j, b, area);
    each(colour, COLOURS) {
        p->room[colour] = 0;
        each_in(cell, t->land) if (accepts(b, cell, 1 << colour)) {
            Board after = *b;
            plant(t, &after, cell, 1 << colour);
            p->room[colour] |= 1ull << cell;
            p->singles[cell][colour] = glance(j, &after, t->area_at[cell]) - p->areas[t->area_at[cell]];
        }
    }
}

static Board planted(const Planner *p, const Planting *planting) {
    Board after = *p->board;
    each(i, planting->size)
        plant(p->judge->moment.table, &after, planting->cells[i], 1 << planting->colours[i]);
    return after;
}

static void consider(Planner *p, Planting planting) {
    const Table *t = p->judge->moment.table;
    Cells cells = 0;
    each(i, planting.size) cells |= 1ull << planting.cells[i];
    if (!(cells & p->near)) return;
    each(i, planting.size) {
        int cell = planting.cells[i], area = t->area_at[cell];
        Cells together = cells & t->area[area];
        if (count(together) == 1) planting.gain += p->singles[cell][planting.colours[i]];
        else if (lowest(together) == cell) {
            Board after = planted(p, &planting);
            planting.gain += glance(p->judge, &after, area) - p->areas[area];
        }
    }
    int at = p->found;
    for (; at && p->best[at - 1].gain < planting.gain; at--) p->best[at] = p->best[at - 1];
    p->best[at] = planting;
    p->found = min(p->found + 1, p->breadth);
}

static void list_plantings(Planner *p, int colours) {
    const Cells *sides = p->judge->moment.table->sides;
    p->found = 0;
    if (!colours) each(c, COLOURS) each_in(cell, p->room[c]) consider(p, (Planting){0, 1, {cell}, {c}});
    // Each colour in turn is the middle of three flowers; only the first leads two.
    each_in(c, count(colours) == 3 ? colours : colours & -colours) {
        int others = count(colours) == 1 ? colours : colours ^ 1 << c;
        int d = lowest(others), e = 31 - __builtin_clz(others);
        each_in(cell, p->room[c]) each_in(second, sides[cell] & p->room[d]) {
            if (d != e)
                each_in(third, sides[cell] & p->room[e] & ~(1ull << second))
                    consider(p, (Planting){0, 3, {cell, second, third}, {c, d, e}});
            else if ((int)c != d || cell < second) consider(p, (Planting){0, 2, {cell, second}, {c, d}});
        }
    }
}

static void keep_better(Plan *best, const Judge *j, const Board *b) {
    float value = value_of(j, b);
    if (value > best->value) *best = (Plan){value, *b};
}

// The animal on a cell, and its spread, which is picked a cell at a time and mixes no area.
static Plan with_animal(const Judge *j, Board b, int cell) {
    const Table *t = j->moment.table;
    welcome(&b, cell);
    Plan best = {value_of(j, &b), b};
    each_in(side, t->family ? 0 : t->sides[cell]) {
        Board before = best.board;
        int colours = before.area_colours[t->area_at[side]];
        each_in(colour, count(colours) == 1 ? colours : SETS - 1) if (accepts(&before, side, 1 << colour)) {
            Board after = before;
            plant(t, &after, side, 1 << colour);
            keep_better(&best, j, &after);
        }
    }
    return best;
}

enum { NO_PLAN = -1000 };

// Its value is NO_PLAN if the card does not fit. A wild card always has a plan.
static Plan best_plan(Planner *p, int colours) {
    const Table *t = p->judge->moment.table;
    Plan best = {.value = NO_PLAN};
    list_plantings(p, colours);
    if (!p->found && !colours) keep_better(&best, p->judge, p->board);
    each(i, p->found) {
        Board after = planted(p, &p->best[i]);
        keep_better(&best, p->judge, &after);
        each(k, p->best[i].size) if (awaits_animal(t, &after, t->area_at[p->best[i].cells[k]])) {
            Plan plan = with_animal(p->judge, after, p->best[i].cells[k]);
            if (plan.value > best.value) best = plan;
        }
    }
    return best;
}
