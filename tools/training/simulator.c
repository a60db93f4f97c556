/* Plays many deals at once for training, stopping only where a seat has a real choice.
 *
 * A card is 6 * suit + rank, in the order of kiosk.game.DECK. A position is described exactly as
 * kiosk/bots/features.py describes it, which also explains the features and the slots.
 * tests/tools/test_training.py holds the two, and the engine, together. */
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { NO_TRUMP = 4, FEATURES = 232, CARD_SLOTS = 24, SLOTS = 33 };

typedef struct { /* DEAL in simulator.py is the same layout. */
    uint32_t hand[3], played[3], doubted[3], luck;
    float temperature[3];
    int16_t points[3];
    int8_t size, first, blind, paid_pass, hook, trump;
    int8_t per_trick; /* The points for each in a deal without bids, else 0. */
    int8_t turn, moves, over, led, best, winner;
    int8_t bid[3], taken[3], voids[3], opened[3], plays[24];
} Deal;

typedef struct { /* One suit as the mover sees it. */
    int suit, mine, live, beating, choices;
} Holding;

static uint8_t PACKED[64][64]; /* [live][cards]: bit 0 is the highest live card, bit 1 the next. */
static uint8_t ABOVE[64][64];  /* [live][cards]: live cards over the highest of `cards`, plus one. */
static uint8_t BITS[64][6];

static int count(unsigned bits) { return __builtin_popcount(bits); }
static int in_suit(uint32_t cards, int suit) { return cards >> 6 * suit & 63; }
static int clamp(int value, int low, int high) { return value < low ? low : value > high ? high : value; }
static int bidding(const Deal *deal) { return deal->moves < 3; }
static int following(const Deal *deal) { return !bidding(deal) && deal->moves % 3; }

int prepare(void) {
    for (int live = 0; live < 64; live++)
        for (int cards = 0; cards < 64; cards++) {
            int packed = 0, place = 0;
            for (int rank = 5; rank >= 0; rank--)
                if (live >> rank & 1) packed |= (cards >> rank & 1) << place++;
            PACKED[live][cards] = packed;
            ABOVE[live][cards] = cards ? 1 + count(live >> (32 - __builtin_clz(cards))) : 0;
            for (int bit = 0; bit < 6; bit++) BITS[cards][bit] = cards >> bit & 1;
        }
    return sizeof(Deal);
}

/* Dice that depend on the deal and the move's number alone, so that copies of a deal share their luck. */
static uint32_t dice(const Deal *deal, uint32_t purpose) {
    uint64_t x = ((uint64_t)deal->luck << 8 | deal->moves << 1 | purpose) * 0x9E3779B97F4A7C15u;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9u;
    return (x ^ x >> 27) * 0x94D049BB133111EBu >> 32;
}

/* ---- The rules ---- */

static uint32_t legal_cards(const Deal *deal) {
    uint32_t hand = deal->hand[deal->turn];
    if (!following(deal)) return hand;
    uint32_t led = hand & 63u << 6 * deal->led, trumps = hand & 63u << 6 * deal->trump;
    return led ? led : trumps ? trumps : hand;
}

static unsigned legal_bids(const Deal *deal) {
    unsigned bids = (2u << deal->size) - 1;
    int rest = deal->size - deal->bid[(deal->turn + 1) % 3] - deal->bid[(deal->turn + 2) % 3];
    return deal->hook && deal->moves == 2 && rest >= 0 ? bids & ~(1u << rest) : bids;
}

static void write_score(Deal *deal) {
    int own[3];
    for (int seat = 0; seat < 3; seat++) {
        int bid = deal->bid[seat], extra = deal->taken[seat] - bid;
        own[seat] = extra > 0 ? bid + extra : extra < 0 ? 10 * extra : bid ? 10 * bid : 5 * deal->paid_pass;
        if (deal->per_trick) own[seat] = deal->per_trick * deal->taken[seat];
    }
    for (int seat = 0; seat < 3; seat++) deal->points[seat] = 2 * own[seat] - own[(seat + 1) % 3] - own[(seat + 2) % 3];
    deal->over = 1;
}

/* The cards of its suit that a simple player would rather have followed with. */
static uint32_t passed_over(const Deal *deal, int card) {
    int suit = card / 6;
    uint32_t all = 63u << 6 * suit, lower = all & ((1u << card) - 1);
    uint32_t winning = suit == deal->best / 6 ? all & -(2u << deal->best) : suit == deal->trump ? all : 0;
    int wants = deal->bid[deal->turn] != deal->taken[deal->turn];
    if (winning >> card & 1) return wants ? winning & lower : all & ~winning;
    return wants ? winning | lower : all & ~winning & ~lower;
}

static void play_card(Deal *deal, int card) {
    int seat = deal->turn, suit = card / 6, leads = !following(deal);
    deal->hand[seat] ^= 1u << card;
    deal->played[seat] |= 1u << card;
    deal->plays[deal->moves - 3] = card;
    if (leads) deal->led = suit, deal->opened[seat] |= 1 << suit;
    else deal->doubted[seat] |= passed_over(deal, card);
    if (suit != deal->led) deal->voids[seat] |= 1 << deal->led | (suit != deal->trump) << deal->trump;
    if (leads || (suit == deal->best / 6 ? card > deal->best : suit == deal->trump)) deal->best = card, deal->winner = seat;
    deal->turn = (seat + 1) % 3;
    if (++deal->moves % 3) return;
    deal->taken[deal->turn = deal->winner]++;
    if (deal->moves == 3 + 3 * deal->size) write_score(deal);
}

/* ---- The mover's view ---- */

/* Trumps first, then the suit led, then the plain suits by length and height. */
static void look(const Deal *deal, Holding suits[4]) {
    uint32_t hand = deal->blind && bidding(deal) ? 0 : deal->hand[deal->turn];
    uint32_t live = ~(deal->played[0] | deal->played[1] | deal->played[2]);
    uint32_t legal = bidding(deal) ? 0 : legal_cards(deal);
    Holding found[4];
    int keys[4];
    for (int suit = 0; suit < 4; suit++) {
        Holding *holding = &found[suit];
        holding->suit = suit;
        holding->live = in_suit(live, suit);
        holding->mine = PACKED[holding->live][in_suit(hand, suit)];
        holding->beating = !following(deal)          ? 0
                           : suit == deal->best / 6 ? count(holding->live >> deal->best % 6)
                           : suit == deal->trump    ? count(holding->live)
                                                    : 0;
        int heads = holding->mine & (~(holding->mine << 1) | 1 << holding->beating);
        holding->choices = in_suit(legal, suit) ? heads : 0;
        keys[suit] = (suit == deal->trump) << 15 | (following(deal) && suit == deal->led) << 14 | count(holding->mine) << 11 |
                     holding->mine << 5 | count(holding->live) << 2 | suit;
    }
    for (int suit = 0; suit < 4; suit++) {
        int key = keys[suit];
        suits[(keys[0] > key) + (keys[1] > key) + (keys[2] > key) + (keys[3] > key)] = found[suit];
    }
}

static uint64_t legal_slots(const Deal *deal, const Holding suits[4]) {
    if (bidding(deal)) return (uint64_t)legal_bids(deal) << CARD_SLOTS;
    return suits[0].choices | suits[1].choices << 6 | suits[2].choices << 12 | suits[3].choices << 18;
}

/* Any card of the slot's run, at random: always the same one would become a signal between copies. */
static int card_in_slot(const Deal *deal, const Holding suits[4], int slot) {
    const Holding *holding = &suits[slot / 6];
    int place = slot % 6, run = 1, rank = 6;
    while ((holding->mine & ~holding->choices) >> (place + run) & 1) run++;
    if (run > 1) place += dice(deal, 1) % run;
    while (place >= 0) place -= holding->live >> --rank & 1;
    return 6 * holding->suit + rank;
}

static void describe(const Deal *deal, const Holding suits[4], uint8_t *out) {
    int me = deal->turn, next = (me + 1) % 3, last = (me + 2) % 3;
    int left = deal->size - (bidding(deal) ? 0 : deal->moves / 3 - 1), wanted = 0;
    memset(out, 0, FEATURES);
    for (const Holding *holding = suits; holding < suits + 4; holding++, out += 20) {
        int suit = holding->suit;
        memcpy(out, BITS[holding->mine], 6);
        memcpy(out + 6, BITS[((1 << count(holding->live)) - 1) ^ holding->mine], 6);
        out[12] = count(holding->mine);
        out[13] = count(in_suit(deal->played[next], suit));
        out[14] = ABOVE[holding->live][in_suit(deal->played[next], suit)];
        out[15] = count(in_suit(deal->played[last], suit));
        out[16] = ABOVE[holding->live][in_suit(deal->played[last], suit)];
        out[17] = deal->voids[me] >> suit & 1;
        out[18] = deal->voids[next] >> suit & 1;
        out[19] = deal->voids[last] >> suit & 1;
    }
    for (int step = 0; step < 3; step++, out += 14) {
        int seat = (me + step) % 3, bid = deal->bid[seat], need = bid - deal->taken[seat];
        if (bid < 0) continue;
        out[clamp(bid, 0, 5)] = out[7 + clamp(need, -1, 4)] = 1;
        out[12] = bid;
        out[13] = need > left;
        wanted += need > 0 ? need : 0;
    }
    out[3 + clamp(wanted - left, -3, 3)] = 1;
    out[7 + (deal->first - me + 3) % 3] = 1;
    if (following(deal)) {
        out[10] = deal->led == deal->trump;
        out[11] = deal->best / 6 == deal->trump;
        out[12] = deal->winner == next;
        out[13] = deal->winner == last;
        memcpy(out + 14, BITS[(1 << suits[0].beating) - 1], 6);
        memcpy(out + 20, BITS[(1 << suits[1].beating) - 1], 6);
    }
    out += 26;
    out[deal->size - 1] = out[8 + left - 1] = out[16 + deal->moves % 3] = 1;
    out[19] = bidding(deal);
    out[20] = deal->blind;
    out[21] = deal->blind && bidding(deal);
    out[22] = deal->paid_pass;
    out[23] = deal->hook;
    out[24] = deal->trump == NO_TRUMP;
    out[25] = deal->per_trick < 0;
    out[26] = deal->per_trick > 0;
    out[27] = deal->per_trick != 0;
    out += 28;
    for (const Holding *holding = suits; holding < suits + 4; holding++)
        for (int step = 1; step < 3; step++, out += 7) {
            int seat = (me + step) % 3;
            memcpy(out, BITS[PACKED[holding->live][in_suit(deal->doubted[seat], holding->suit)] & ~holding->mine], 6);
            out[6] = deal->opened[seat] >> holding->suit & 1;
        }
}

static void make_move(Deal *deal, const Holding suits[4], int slot) {
    if (slot < CARD_SLOTS) {
        play_card(deal, card_in_slot(deal, suits, slot));
        return;
    }
    deal->bid[deal->turn] = slot - CARD_SLOTS;
    deal->turn = (deal->turn + 1) % 3;
    deal->moves++;
}

/* ---- Called from Python, each for the deals at `rows` ---- */

void observe(const Deal *deals, const int64_t *rows, int64_t n, uint8_t *features, uint64_t *legal) {
    for (int64_t i = 0; i < n; i++) {
        Holding suits[4];
        look(&deals[rows[i]], suits);
        describe(&deals[rows[i]], suits, features + i * FEATURES);
        legal[i] = legal_slots(&deals[rows[i]], suits);
    }
}

/* Draws a legal slot from the softmax of its worth at the mover's temperature. */
void pick(const Deal *deals, const int64_t *rows, int64_t n, const float *worth, const uint64_t *legal, int64_t *slots) {
    for (int64_t i = 0; i < n; i++, worth += SLOTS) {
        const Deal *deal = &deals[rows[i]];
        int options[SLOTS], many = 0, chosen = 0;
        float top = -INFINITY, sums[SLOTS], sum = 0;
        for (uint64_t rest = legal[i]; rest; rest &= rest - 1) {
            options[many] = __builtin_ctzll(rest);
            top = worth[options[many]] > top ? worth[options[many]] : top;
            many++;
        }
        for (int k = 0; k < many; k++) {
            float exponent = (worth[options[k]] - top) / deal->temperature[deal->turn];
            sums[k] = sum += exponent < -20 ? 0 : expf(exponent);
        }
        float mark = sum * (dice(deal, 0) >> 9) / (1 << 23);
        while (chosen < many - 1 && sums[chosen] <= mark) chosen++;
        slots[i] = options[chosen];
    }
}

/* Makes each deal's move, and then every move that leaves no choice. */
void advance(Deal *deals, const int64_t *rows, int64_t n, const int64_t *slots) {
    for (int64_t i = 0; i < n; i++) {
        Deal *deal = &deals[rows[i]];
        Holding suits[4];
        look(deal, suits);
        make_move(deal, suits, slots[i]);
        while (!deal->over) {
            uint32_t cards = legal_cards(deal);
            if (!bidding(deal) && count(cards) == 1) {
                play_card(deal, __builtin_ctz(cards));
                continue;
            }
            look(deal, suits);
            uint64_t legal = legal_slots(deal, suits);
            if (legal & (legal - 1)) break;
            make_move(deal, suits, __builtin_ctzll(legal));
        }
    }
}
