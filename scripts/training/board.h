// A forest and its exact score: the twin of board.py and points.py.

// Cells are numbered by column. A blank row keeps the columns apart in a set of cells.
enum { COLUMN = 7, CELLS = 6 * COLUMN, COLOURS = 5, MOST_AREAS = 13, ECOSYSTEMS = 5 };
enum { EMPTY, FLOWER, TREE, ANIMAL };
enum { RED = 1, YELLOW = 2, BLUE = 4, WHITE = 8, GREY = 16 };

#define count(bits) __builtin_popcountll(bits)
#define lowest(bits) __builtin_ctzll(bits)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define each(i, n) for (int i = 0; i < (n); i++)
// Every member of a set of cells or of colours.
#define each_in(i, set) \
    for (uint64_t rest_##i = (set), i; rest_##i && (i = lowest(rest_##i), 1); rest_##i &= rest_##i - 1)

typedef uint64_t Cells;

// A layout and its rules, as train_hutan.py writes them.
typedef struct {
    int seats, family, cards[ECOSYSTEMS], areas, area_at[CELLS];
    Cells area[MOST_AREAS], land, sides[CELLS], quarters[4], lines[12];
    uint8_t area_bonus[MOST_AREAS][COLOURS], tree_bonus[CELLS][COLOURS], animal_bonus[CELLS][COLOURS];
} Table;

typedef struct {
    Cells planted, grown, animals;
    // Colours are one bit each.
    uint8_t colour[CELLS], area_colours[MOST_AREAS], supply[COLOURS], pangolin;
} Board;

static int need_of(const Board *b, int cell) {
    return TREE - (b->planted >> cell & 1) - (b->grown >> cell & 1);
}

static bool accepts(const Board *b, int cell, int colour) {
    return !(b->grown >> cell & 1) && (!b->colour[cell] || b->colour[cell] == colour);
}

static void plant(const Table *t, Board *b, int cell, int colour) {
    b->grown |= b->planted & 1ull << cell;
    b->planted |= 1ull << cell;
    b->colour[cell] = colour;
    b->area_colours[t->area_at[cell]] |= colour;
}

static bool is_complete(const Table *t, const Board *b, int area) {
    return !(t->area[area] & ~b->planted) && count(b->area_colours[area]) == 1;
}

static bool awaits_animal(const Table *t, const Board *b, int area) {
    return !(t->area[area] & (~b->grown | b->animals)) && is_complete(t, b, area) &&
           b->supply[lowest(b->area_colours[area])];
}

static void welcome(Board *b, int cell) {
    b->animals |= 1ull << cell;
    b->supply[lowest(b->colour[cell])]--;
}

static int area_points(const Table *t, const Board *b, int area) {
    int steps = count(t->area[area]) - 1, points = 0, colours = b->area_colours[area];
    each_in(cell, t->area[area] & b->grown) {
        int colour = lowest(b->colour[cell]);
        points += b->animals >> cell & 1 ? 3 * steps + t->animal_bonus[cell][colour]
                                         : 2 + t->tree_bonus[cell][colour];
    }
    if (is_complete(t, b, area)) return points + 2 * steps + t->area_bonus[area][lowest(colours)];
    return t->family || !colours ? points : points - 2 * steps;
}

static Cells beside(Cells cells) {
    return cells << 1 | cells >> 1 | cells << COLUMN | cells >> COLUMN;
}

static Cells animals_in(const Board *b, int colour) {
    Cells found = 0;
    each_in(cell, b->animals) if (b->colour[cell] == colour) found |= 1ull << cell;
    return found;
}

static bool is_spanning(int card) { return card == 15 || card == 16 || card >= 19; }

// What a spanning card scores.
static int card_points(const Table *t, const Board *b, int card) {
    Cells trees = b->grown & ~b->animals;
    int points = 0;
    if (card == 15 || card == 16)
        while (trees) {
            Cells grove = 0, wider = trees & -trees;
            while (wider != grove) grove = wider, wider = trees & (grove | beside(grove));
            trees ^= grove;
            points = card == 15 ? max(points, count(grove)) : points + 5 * (count(grove) >= 3);
        }
    if (card == 19)
        for (int step = COLUMN - 1; step <= COLUMN + 1; step += 2) each(rhinos, 2) {
            Cells animals = rhinos ? animals_in(b, WHITE) : b->animals;
            points += 2 * (count(trees << step & animals) + count(trees >> step & animals));
        }
    if (card == 20) each(colour, COLOURS) points += 4 * !!animals_in(b, 1 << colour);
    if (card == 21) each(q, 4) points += 4 * !!(b->animals & t->quarters[q]);
    if (card == 22) {
        Cells complete[COLOURS] = {0};
        each(area, t->areas)
            if (is_complete(t, b, area)) complete[lowest(b->area_colours[area])] |= t->area[area];
        each(colour, COLOURS) {
            int reached = 0;
            each(q, 4) reached += 4 * !!(complete[colour] & t->quarters[q]);
            points = max(points, reached);
        }
    }
    if (card == 23) each(q, 4)
        if (!(t->quarters[q] & ~b->grown)) points += 8 + 4 * count(t->quarters[q] & animals_in(b, RED));
    if (card == 24) each(line, 12) points += 6 * !(t->lines[line] & ~b->grown);
    return points;
}
