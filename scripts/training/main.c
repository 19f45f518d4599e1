// Hutan's self-play and learning. train_hutan.py builds and runs it, and describes what it reads
// and writes.

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "facts.h"
#include "network.h"
#include "learning.h"
#include "planner.h"

enum { MOST_SEATS = 4, DECK = 70, PANGOLIN = -1, SAMPLES = 500 };

// A board, and the points that were still to come.
typedef struct { Moment moment; Board board; float gain; } Example;

static Example memory[MEMORY];
static long remembered;
static uint64_t seed;

// SplitMix64.
static uint64_t below(uint64_t limit) {
    uint64_t z = seed += 0x9E3779B97F4A7C15ull;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ull;
    z = (z ^ z >> 27) * 0x94D049BB133111EBull;
    return (z ^ z >> 31) % limit;
}

static long next_number(void) {
    long number;
    if (scanf("%ld", &number) != 1) fputs("the input is cut short\n", stderr), exit(1);
    return number;
}

static void read_table(Table *t) {
    t->seats = next_number(), t->family = next_number();
    each(i, ECOSYSTEMS) t->cards[i] = next_number();
    each(i, 4) t->quarters[i] = next_number();
    each(i, 12) t->lines[i] = next_number();
    t->areas = next_number();
    each(area, t->areas) {
        t->land |= t->area[area] = next_number();
        each(c, COLOURS) t->area_bonus[area][c] = next_number();
        each_in(cell, t->area[area]) {
            t->area_at[cell] = area;
            each(c, COLOURS) t->tree_bonus[cell][c] = next_number();
            each(c, COLOURS) t->animal_bonus[cell][c] = next_number();
        }
    }
    each_in(cell, t->land) t->sides[cell] = beside(1ull << cell) & t->land;
}

static int draw(Moment *m) {
    int card = 0;
    for (int at = below(cards_unseen(m)); (at -= m->unseen[card]) >= 0;) card++;
    m->unseen[card]--;
    return card;
}

// The best move with what is on offer. Gives the place of the card that it takes, or PANGOLIN.
static int choose(const Moment *m, Board b, const int *market, int cards, bool pangolin, Plan *best) {
    static Judge judge;
    static Planner planner;
    int taken = 0;
    prepare(&judge, m, smoothed);
    survey(&planner, &judge, &b, BREADTH);
    best->value = NO_PLAN;
    each(i, cards) {
        Plan plan = best_plan(&planner, CARDS[market[i]].colours);
        if (plan.value > best->value) *best = plan, taken = i;
    }
    if (cards && best->value == NO_PLAN) *best = best_plan(&planner, 0);
    if (!pangolin) return taken;
    b.pangolin = 1;
    Plan plan = best_plan(&planner, 0);
    if (plan.value <= best->value) return taken;
    *best = plan;
    return PANGOLIN;
}

// TD(lambda): a board's value is drawn towards those that followed it, and at last the real score.
static void remember(Example *path, const float *values) {
    static Judge scorer;
    prepare(&scorer, &path[TURNS - 1].moment, smoothed);
    float target = values[TURNS - 1];
    for (int turn = TURNS - 2; turn >= 0; turn--) {
        path[turn].gain = target - value_of(&scorer, &path[turn].board);
        memory[remembered++ % MEMORY] = path[turn];
        target += (1 - LAMBDA) * (values[turn] - target);
    }
}

// Plays a match, remembers its boards, and gives its mean score.
static float play(const Table *t) {
    Example paths[MOST_SEATS][TURNS];
    float values[MOST_SEATS][TURNS], total = 0;
    Board boards[MOST_SEATS] = {0};
    Moment m = {.table = t};
    uint8_t supply[COLOURS];
    bool solo = t->seats == 1;
    int leader = 0, played[MOST_SEATS] = {0};
    memset(supply, t->seats == 2 ? 2 : 3, COLOURS);
    each(card, KINDS_OF_CARD) m.unseen[card] = CARDS[card].copies;
    each(round, solo ? TURNS : TURNS / 2) {
        int market[2 * MOST_SEATS], cards = solo ? 3 : 2 * t->seats - 1, holder = -1;
        each(i, cards) market[i] = draw(&m);
        count_plenty(&m);
        each(turn, solo ? 1 : 2 * t->seats) {
            int seat = (leader + turn) % t->seats, at = played[seat]++;
            Plan plan;
            m.turns = TURNS - 1 - at;
            memcpy(boards[seat].supply, supply, COLOURS);
            boards[seat].pangolin = holder == seat;
            int taken = choose(&m, boards[seat], market, cards, turn && holder < 0, &plan);
            if (taken == PANGOLIN) holder = seat;
            else market[taken] = market[--cards];
            boards[seat] = plan.board;
            memcpy(supply, plan.board.supply, COLOURS);
            paths[seat][at] = (Example){m, plan.board, 0};
            values[seat][at] = plan.value;
        }
        leader = max(holder, 0);
    }
    each(seat, t->seats) remember(paths[seat], values[seat]), total += values[seat][TURNS - 1];
    return total / t->seats;
}

// As whole numbers. They are rounded in place, so that the samples show what the bot will compute.
static void write_weights(void) {
    for (int row = 1; row < rows; row++) {
        printf("row");
        for (uint64_t rest = features[row]; rest; rest >>= 8) {
            int byte = rest & 0xFF;
            if (byte > BEFORE_WORDS) printf(" %s", TEXTS[byte - BEFORE_WORDS - 1]);
            else printf(" %d", byte - 1);
        }
        printf(" :");
        each(i, STARTS[KINDS]) {
            float *weight = (float *)&smoothed[row] + i;
            long whole = lrintf(SCALE * *weight);
            printf(" %ld", whole);
            *weight = (float)whole / SCALE;
        }
        puts("");
    }
}

static void write_sample(const Table *tables, const Example *e) {
    static Judge judge;
    prepare(&judge, &e->moment, smoothed);
    printf("sample %.4f : %d %d %d", value_of(&judge, &e->board), (int)(e->moment.table - tables),
           e->moment.turns, e->board.pangolin);
    each(c, COLOURS) printf(" %d", e->board.supply[c]);
    each(card, KINDS_OF_CARD) printf(" %d", e->moment.unseen[card]);
    each(cell, CELLS) {
        int growth = TREE - need_of(&e->board, cell) + (e->board.animals >> cell & 1);
        printf(" %d %d", growth, e->board.colour[cell]);
    }
    puts("");
}

int main(void) {
    seed = next_number();
    long matches = next_number(), studied = 0, steps = 0;
    each(card, KINDS_OF_CARD) CARDS[card].colours = next_number(), CARDS[card].copies = next_number();
    int laid = next_number();
    Table *tables = calloc(laid, sizeof(Table));
    each(i, laid) read_table(&tables[i]);
    each(i, MOST_ROWS * WIDTH) ((float *)weights)[i] = FIRST_WEIGHTS * (below(2001) / 1000.f - 1);
    begin_learning();
    for (long match = 1; match <= matches; match++) {
        const Table *t = &tables[below(laid)];
        printf("score %d : %.2f\n", (int)(t - tables), play(t));
        for (; studied + BATCH < REPLAYS * remembered; studied += BATCH, steps++) {
            // Old examples tell of weaker play, so only the latest third is studied.
            long recent = min(remembered / 3 + 1, MEMORY);
            each(i, BATCH) {
                const Example *e = &memory[(remembered - 1 - below(recent)) % MEMORY];
                study(&e->moment, &e->board, e->gain);
            }
            float rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * match / matches;
            step(rate * min(steps / 200.f, 1), max(8.f / (steps + 8), SMOOTHING));
        }
    }
    write_weights();
    each(i, SAMPLES) write_sample(tables, &memory[below(min(remembered, MEMORY))]);
}
