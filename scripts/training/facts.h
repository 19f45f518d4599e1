// What the network is told about a board: the twin of facts.py, which explains each fact.

#define WORDS(X) \
    X(turns) X(rules) X(card) X(pays) X(share) X(pangolin) X(supply) X(earned) X(to_cover) X(stage) \
    X(time) X(family_stage) X(animals_left) X(plenty) X(bonus) X(cell) X(side) X(fork) X(untouched) \
    X(pure) X(mixed) X(finished) X(inhabited) X(remote) X(inside) X(alike) X(unlike) X(trees) \
    X(animal) X(area) X(favourite)
#define AS_NUMBER(word) W_##word,
#define AS_TEXT(word) #word,
// A feature is up to eight bytes. Each is a word, or a number plus one; 0 ends it.
enum { BEFORE_WORDS = 199, WORDS(AS_NUMBER) };
static const char *TEXTS[] = {WORDS(AS_TEXT)};
#define N(number) ((number) + 1)

enum { MOST_ROWS = 8192, SLOTS = 1 << 16, KINDS_OF_CARD = 26 };
static uint64_t features[MOST_ROWS];
static int rows = 1;

// A feature's row of weights, which it is given when it is first met.
static inline int row_of(uint64_t feature) {
    static uint16_t slots[SLOTS];
    for (unsigned at = feature * 0x9E3779B97F4A7C15ull >> 48;; at = (at + 1) % SLOTS) {
        if (features[slots[at]] == feature) return slots[at];
        if (slots[at]) continue;
        if (rows == MOST_ROWS) fputs("MOST_ROWS is too small\n", stderr), exit(1);
        features[rows] = feature;
        return slots[at] = rows++;
    }
}

typedef struct { uint16_t row, colours; } Fact;
typedef struct { int size; Fact at[1024]; } Facts;

#define PACKED(a, b, c, d, e, f, g, h, ...) \
    ((uint64_t)(a) | (uint64_t)(b) << 8 | (uint64_t)(c) << 16 | (uint64_t)(d) << 24 | \
     (uint64_t)(e) << 32 | (uint64_t)(f) << 40 | (uint64_t)(g) << 48 | (uint64_t)(h) << 56)
#define tell(colours, ...) \
    (out->at[out->size++] = (Fact){row_of(PACKED(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0)), colours})

// The deck's cards. The wild one has no colours, and a double has one.
static struct { int colours, copies; } CARDS[KINDS_OF_CARD];

// What a player knows apart from the board.
typedef struct {
    const Table *table;
    uint8_t turns, unseen[KINDS_OF_CARD], plenty[COLOURS];
} Moment;

static int cards_unseen(const Moment *m) {
    int cards = 0;
    each(card, KINDS_OF_CARD) cards += m->unseen[card];
    return cards;
}

static void count_plenty(Moment *m) {
    each(colour, COLOURS) {
        int flowers = 0;
        each(card, KINDS_OF_CARD)
            if (CARDS[card].colours >> colour & 1)
                flowers += m->unseen[card] * (count(CARDS[card].colours) == 1 ? 2 : 1);
        m->plenty[colour] = min(max(20 * flowers / cards_unseen(m), 4), 13);
    }
}

static int favourite_of(int card) {
    return card == 12 ? BLUE : card == 14 ? YELLOW : card == 18 ? GREY : card == 19 ? WHITE
         : card == 23 ? RED : 0;
}

static void game_facts(const Moment *m, Facts *out) {
    const Table *t = m->table;
    tell(0, W_turns, N(m->turns));
    tell(0, W_rules, N(t->seats), N(t->family));
    each(i, ECOSYSTEMS) if (t->cards[i] > 10) tell(0, W_card, N(t->cards[i]));
}

static void colour_facts(const Moment *m, Facts *out) {
    static const int PAID[] = {RED, YELLOW, BLUE, GREY, WHITE};
    each(i, ECOSYSTEMS) {
        int card = m->table->cards[i];
        if (card && card <= 10) tell(PAID[(card - 1) % 5], W_pays, card <= 5 ? W_area : W_trees);
        if (favourite_of(card)) tell(favourite_of(card), W_pays, N(card));
    }
    int cards = cards_unseen(m);
    each(card, KINDS_OF_CARD) {
        int colours = CARDS[card].colours, share = min(70 * m->unseen[card] / cards, 8);
        tell(colours, W_share, N(count(colours)), N(share));
    }
}

// Also gives the points of the spanning cards.
static int table_facts(const Moment *m, const Board *b, Facts *out) {
    const Table *t = m->table;
    int earned = 0;
    tell(0, W_pangolin, N(t->seats), N(m->turns), N(b->pangolin));
    each(colour, COLOURS) tell(1 << colour, W_supply, N(b->supply[colour]));
    each(i, ECOSYSTEMS) if (is_spanning(t->cards[i])) {
        int card = t->cards[i], points = card_points(t, b, card);
        earned += points;
        tell(0, W_earned, N(card), N(points));
        each(j, card == 23 ? 4 : card == 24 ? 12 : 0) {
            Cells cells = card == 23 ? t->quarters[j] : t->lines[j];
            int need = count(cells & ~b->planted) + count(cells & ~b->grown);
            tell(0, W_to_cover, N(card), N(min(need, 12)), N((m->turns + 2) / 4));
        }
    }
    return earned;
}

static int status_of(int colours) { return !colours ? W_untouched : count(colours) == 1 ? W_pure : W_mixed; }

static int promised(const uint8_t *bonus, int colour) {
    int least = bonus[0];
    each(other, COLOURS) least = min(least, bonus[other]);
    return colour ? bonus[lowest(colour)] : least;
}

static void area_facts(const Moment *m, const Board *b, int area, Facts *out) {
    const Table *t = m->table;
    Cells cells = t->area[area], growing = cells & ~b->grown;
    int status = status_of(b->area_colours[area]), colour = status == W_pure ? b->area_colours[area] : 0;
    if (!growing) {
        tell(colour, W_stage, cells & b->animals ? W_inhabited : W_finished, N(0), N(0), N(0));
        return;
    }
    int size = status == W_mixed ? 0 : count(cells);
    int empty = count(cells & ~b->planted), flowers = count(growing) - empty;
    tell(colour, W_stage, status, N(size), N(empty), N(flowers));
    tell(colour, W_time, status, N(size), N(empty > 0), N(2 * empty + flowers), N(m->turns));
    if (t->family) tell(colour, W_family_stage, status, N(size), N(empty), N(flowers));
    if (colour) tell(colour, W_animals_left, N(b->supply[lowest(colour)]));
    if (colour) tell(colour, W_plenty, N(m->plenty[lowest(colour)]));
    if (!t->cards[0]) return;
    int trees = 0, animal = 0, whole = promised(t->area_bonus[area], colour);
    each_in(cell, growing) {
        trees += promised(t->tree_bonus[cell], colour);
        animal = max(animal, promised(t->animal_bonus[cell], colour));
    }
    if (trees) tell(colour, W_bonus, W_trees, N(min(trees, 20)));
    if (status != W_mixed && animal) tell(colour, W_bonus, W_animal, N(animal));
    if (status != W_mixed && empty && whole) tell(colour, W_bonus, W_area, N(whole));
    each(i, ECOSYSTEMS) if (colour && t->cards[i] >= 19 && favourite_of(t->cards[i]) == colour)
        tell(colour, W_bonus, W_favourite, N(t->cards[i]));
}

typedef struct { int kind, need, colour, area; } Want;

static void wants_of(const Table *t, const Board *b, Want *wants) {
    each(area, t->areas) {
        int kind = status_of(b->area_colours[area]);
        each_in(cell, t->area[area] & ~b->grown) wants[cell] =
            (Want){kind, need_of(b, cell), kind == W_pure ? b->area_colours[area] : b->colour[cell], area};
    }
}

static bool may_differ(const Want *a, const Want *b) {
    return !(a->colour & b->colour) && (a->area != b->area || a->kind == W_mixed);
}

// The facts of all the cells of an area.
static void cell_facts(const Table *t, const Board *b, const Want *wants, int area, Facts *out) {
    Cells cells = t->area[area];
    bool mixed = count(b->area_colours[area]) > 1;
    int size = mixed ? 0 : count(cells);
    int left = mixed ? 0 : count(cells & ~b->planted) + count(cells & ~b->grown);
    each_in(cell, cells & ~b->grown) {
        const Want *own = &wants[cell], *partners[4];
        int inside = 0, outside = 0, found = 0;
        each_in(at, t->sides[cell] & ~b->grown) {
            const Want *side = &wants[at];
            *(side->area == area ? &inside : &outside) += side->need;
            int relation = may_differ(own, side) ? W_unlike : side->area == area ? W_inside : W_alike;
            tell(own->colour | side->colour, W_side, own->kind, N(size), N(left), N(own->need),
                 side->kind, N(side->need), relation);
            if (relation != W_unlike) continue;
            each(i, found) if (may_differ(partners[i], side)) {
                const Want *other = partners[i];
                int colours = own->colour | side->colour | other->colour;
                tell(colours, W_fork, own->kind, N(own->need), N(count(colours)),
                     N((side->kind == W_pure) + (other->kind == W_pure)),
                     N((side->kind == W_mixed) + (other->kind == W_mixed)), N(side->need + other->need));
            }
            partners[found++] = side;
        }
        bool touched = own->kind != W_untouched || t->sides[cell] & b->planted;
        tell(own->colour, W_cell, touched ? own->kind : W_remote, N(own->need), N(min(inside, 3)),
             N(min(outside, 5)));
    }
}
