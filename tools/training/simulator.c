/* Plays many deals of either game at once for training, stopping only where a seat has a real choice.
 *
 * Cards and moves are numbered as in kiosk/bots/worlds.py, and a position is described exactly as
 * kiosk/bots/features.py describes it. tests/tools/test_training.py holds the two, and the engine, together. */
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { SUITS = 4, RANKS = 9, WHOLE_SUIT = 511, NO_TRUMP = 4, JOKER = 36, MOST_SEATS = 4 };
enum { JOKER_HIGH = 9, JOKER_LOW = 10, SUIT_SLOTS = 11, CARD_SLOTS = 44, SLOTS = 54 };
enum { NOT_GUESSED = -1, UNDEALT = 3 };

typedef uint64_t Cards; /* One bit for each card. */

typedef struct { /* DEAL in simulator.py has the same layout, and `Worlds` explains the fields. */
    Cards hand[MOST_SEATS], played[MOST_SEATS], lacks[MOST_SEATS], passed_over[MOST_SEATS];
    Cards live, shown, beaters;
    uint32_t luck;
    float temperature[MOST_SEATS], points[MOST_SEATS];
    int8_t seats, size, first, blind, paid_pass, hook, trump;
    int8_t per_trick; /* The points for each trick in a deal without bids, else 0. */
    int8_t turn, moves, over, lead, led, best, winner;
    int8_t bid[MOST_SEATS], taken[MOST_SEATS], suits_led[MOST_SEATS], plays[MOST_SEATS * RANKS];
} Deal;

typedef struct { /* One suit as the mover sees it. */
    int suit, live;
    int mine;    /* By place. */
    int beating; /* How many live cards would take the trick over. */
    int slots;   /* The legal ones. */
} Holding;

typedef struct { /* These four, in the order of features.py, are the network's inputs. */
    uint8_t played, highest_played, has_none, has_led, doubtful[RANKS];
} OpponentFeatures;

typedef struct {
    uint8_t mine[RANKS], unseen[RANKS], my_count, unseen_count, shown[RANKS], beating[RANKS];
    uint8_t is_trump, is_led, shown_out;
    OpponentFeatures opponents[MOST_SEATS - 1];
} SuitFeatures;

typedef struct {
    uint8_t bid_is[6], need_is[6], bid, need, taken, cannot_make, needs_all, is_first, has_moved, is_winning;
} SeatFeatures;

typedef struct {
    SuitFeatures suits[SUITS];
    SeatFeatures seats[MOST_SEATS];
    uint8_t surplus_is[7], size_is[RANKS], tricks_left_is[RANKS], turn_is[MOST_SEATS];
    uint8_t bidding, following, blind, cards_hidden, paid_pass, hook, no_trump, misere, golden, no_bids, four_seats;
    uint8_t trump_led, trump_wins, joker_mine, joker_unseen, joker_shown, joker_wins, joker_led_high, joker_led_low;
} Features;

static uint16_t PLACES[512][512]; /* By live cards and some cards: bit 0 is the highest live card, bit 1 the next. */
static uint8_t BITS[512][RANKS];

static int count(Cards cards) { return __builtin_popcountll(cards); }
static int lowest(Cards cards) { return __builtin_ctzll(cards); }
static int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static Cards only(int card) { return (Cards)1 << card; }
static Cards whole(int suit) { return suit == NO_TRUMP ? 0 : (Cards)WHOLE_SUIT << RANKS * suit; }
static Cards above(int card) { return whole(card / RANKS) & -only(card + 1); }
static int in_suit(Cards cards, int suit) { return cards >> RANKS * suit & WHOLE_SUIT; }
static int clamp(int value, int low, int high) { return value < low ? low : value > high ? high : value; }
static int joker_move(int suit, int low) { return JOKER + 2 * suit + low; }
static int is_high_joker(int move) { return move >= JOKER && move % 2 == 0; }
static int is_low_joker(int move) { return move >= JOKER && move % 2 == 1; }
static int suit_of(int move) { return move < JOKER ? move / RANKS : (move - JOKER) / 2; }
static int bidding(const Deal *deal) { return deal->moves < deal->seats; }
static int following(const Deal *deal) { return !bidding(deal) && deal->moves % deal->seats; }
static int tricks_left(const Deal *deal) { return deal->size - (bidding(deal) ? 0 : deal->moves / deal->seats - 1); }
static int seat_after(const Deal *deal, int steps) { return (deal->turn + steps) % deal->seats; }

/* Fills the tables, and returns the size of a deal. */
int prepare(void) {
    for (int cards = 0; cards <= WHOLE_SUIT; cards++) {
        for (int rank = 0; rank < RANKS; rank++) BITS[cards][rank] = cards >> rank & 1;
        for (int live = 0; live <= WHOLE_SUIT; live++)
            for (int rank = 0; rank < RANKS; rank++)
                if ((live & cards) >> rank & 1) PLACES[live][cards] |= 1 << count(live >> (rank + 1));
    }
    return sizeof(Deal);
}

/* These dice depend on the deal and the move's number alone, so that copies of a deal share their luck. */
static uint32_t dice(const Deal *deal, uint32_t purpose) {
    uint64_t x = ((uint64_t)deal->luck << 8 | deal->moves << 1 | purpose) * 0x9E3779B97F4A7C15u;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9u;
    return (x ^ x >> 27) * 0x94D049BB133111EBu >> 32;
}

/* ---- The rules ---- */

static Cards legal_cards(const Deal *deal) {
    Cards hand = deal->hand[deal->turn];
    if (!following(deal)) return hand;
    Cards led = hand & whole(deal->led);
    if (led && is_high_joker(deal->lead)) led = only(highest(led));
    Cards forced = led ? led : hand & whole(deal->trump);
    return forced ? forced | (hand & only(JOKER)) : hand;
}

static uint64_t legal_bids(const Deal *deal) {
    uint64_t bids = only(deal->size + 1) - 1;
    if (!deal->hook || deal->moves != deal->seats - 1) return bids;
    int rest = deal->size;
    for (int step = 1; step < deal->seats; step++) rest -= deal->bid[seat_after(deal, step)];
    return rest < 0 ? bids : bids & ~only(rest);
}

static int relative_points(const Deal *deal, int seat) {
    int bid = deal->bid[seat];
    int taken = deal->taken[seat];
    if (deal->per_trick) return deal->per_trick * taken;
    if (taken > bid) return taken;
    if (taken < bid) return -10 * (bid - taken);
    return bid == 0 && deal->paid_pass ? 5 : 10 * bid;
}

/* In the network's points: twice the lead over the mean of the others. */
static void write_score(Deal *deal) {
    int sum = 0;
    for (int seat = 0; seat < deal->seats; seat++) sum += relative_points(deal, seat);
    for (int seat = 0; seat < deal->seats; seat++)
        deal->points[seat] = 2.0f * (deal->seats * relative_points(deal, seat) - sum) / (deal->seats - 1);
    deal->over = 1;
}

/* The cards that would take the trick over from a move. */
static Cards beaters_of(const Deal *deal, int move) {
    if (is_high_joker(move)) return 0;
    Cards trumps = suit_of(move) == deal->trump ? 0 : whole(deal->trump);
    return trumps | (move < JOKER ? above(move) : whole(suit_of(move)));
}

/* The cards of its suit that a simple player would rather have followed with. */
static Cards passed_over(const Deal *deal, int card) {
    Cards suit = whole(card / RANKS);
    Cards lower = suit & (only(card) - 1);
    Cards winning = suit & deal->beaters;
    int wants = deal->bid[deal->turn] != deal->taken[deal->turn];
    if (winning & only(card)) return wants ? winning & lower : suit & ~winning;
    return wants ? winning | lower : suit & ~winning & ~lower;
}

static void note_what_following_shows(Deal *deal, int card) {
    int seat = deal->turn;
    int suit = card / RANKS;
    if (suit != deal->led) deal->lacks[seat] |= whole(deal->led) | (whole(deal->trump) & ~whole(suit));
    if (suit == deal->led && is_high_joker(deal->lead)) deal->lacks[seat] |= above(card);
    else deal->passed_over[seat] |= passed_over(deal, card);
}

static void play_card(Deal *deal, int move) {
    int seat = deal->turn;
    Cards card = only(move < JOKER ? move : JOKER);
    deal->hand[seat] ^= card;
    deal->live ^= card;
    deal->played[seat] |= card;
    deal->plays[deal->moves - deal->seats] = move;
    if (!following(deal)) {
        deal->lead = move;
        deal->led = suit_of(move);
        deal->suits_led[seat] |= 1 << deal->led;
    } else if (move < JOKER) {
        note_what_following_shows(deal, move);
    }
    if (!following(deal) || is_high_joker(move) || deal->beaters & card) {
        deal->best = move;
        deal->beaters = beaters_of(deal, move);
        deal->winner = seat;
    }
    deal->turn = seat_after(deal, 1);
    deal->moves++;
    if (following(deal)) return;
    deal->turn = deal->winner;
    deal->taken[deal->winner]++;
    if (!tricks_left(deal)) write_score(deal);
}

/* ---- The mover's view ---- */

static Cards seen_hand(const Deal *deal) { return deal->blind && bidding(deal) ? 0 : deal->hand[deal->turn]; }

/* Trumps come first, then the suit led, then the plain suits by length and height. */
static void look(const Deal *deal, Holding sorted[SUITS]) {
    Cards hand = seen_hand(deal);
    Cards legal = bidding(deal) ? 0 : legal_cards(deal);
    int follows = following(deal);
    Holding found[SUITS];
    int keys[SUITS];
    for (int suit = 0; suit < SUITS; suit++) {
        int live = in_suit(deal->live, suit);
        int mine = PLACES[live][in_suit(hand, suit)];
        int beating = follows ? count(live & in_suit(deal->beaters, suit)) : 0;
        int is_led = follows && suit == deal->led;
        int slots = PLACES[live][in_suit(legal, suit)] & (~(mine << 1) | 1 << beating);
        if (legal & only(JOKER) && (is_led || !follows)) slots |= 1 << JOKER_HIGH | 1 << JOKER_LOW;
        found[suit] = (Holding){suit, live, mine, beating, slots};
        keys[suit] = (suit == deal->trump) << 20 | is_led << 19 | count(mine) << 15 | mine << 6 | count(live) << 2 | suit;
    }
    for (int suit = 0; suit < SUITS; suit++) {
        int key = keys[suit];
        sorted[(keys[0] > key) + (keys[1] > key) + (keys[2] > key) + (keys[3] > key)] = found[suit];
    }
}

static uint64_t legal_slots(const Deal *deal, const Holding suits[SUITS]) {
    if (bidding(deal)) return legal_bids(deal) << CARD_SLOTS;
    uint64_t slots = 0;
    for (int column = 0; column < SUITS; column++) slots |= (uint64_t)suits[column].slots << SUIT_SLOTS * column;
    return slots;
}

static int card_at(const Holding *holding, int place) {
    int live = holding->live;
    while (place--) live ^= 1 << highest(live);
    return RANKS * holding->suit + highest(live);
}

/* Any card of the slot's run, at random: always the same one would become a signal between copies. */
static int move_in_slot(const Deal *deal, const Holding suits[SUITS], int slot) {
    const Holding *holding = &suits[slot / SUIT_SLOTS];
    int place = slot % SUIT_SLOTS;
    if (place >= JOKER_HIGH) return joker_move(holding->suit, place == JOKER_LOW);
    int legal = PLACES[holding->live][in_suit(legal_cards(deal), holding->suit)];
    int run = 1 + lowest(~((legal & ~holding->slots) >> (place + 1)));
    return card_at(holding, place + dice(deal, 1) % run);
}

static void describe_suit(const Deal *deal, const Holding *holding, SuitFeatures *out) {
    int suit = holding->suit;
    const uint16_t *places = PLACES[holding->live];
    int unseen = places[WHOLE_SUIT] ^ holding->mine;
    memcpy(out->mine, BITS[holding->mine], RANKS);
    memcpy(out->unseen, BITS[unseen], RANKS);
    memcpy(out->shown, BITS[places[in_suit(deal->shown, suit)]], RANKS);
    memcpy(out->beating, BITS[(1 << holding->beating) - 1], RANKS);
    out->my_count = count(holding->mine);
    out->unseen_count = count(unseen);
    out->is_trump = suit == deal->trump;
    out->is_led = following(deal) && suit == deal->led;
    out->shown_out = in_suit(deal->lacks[deal->turn], suit) == WHOLE_SUIT;
    for (int step = 1; step < deal->seats; step++) {
        OpponentFeatures *opponent = &out->opponents[step - 1];
        int seat = seat_after(deal, step);
        int played = in_suit(deal->played[seat], suit);
        int lacks = in_suit(deal->lacks[seat], suit);
        int doubtful = in_suit(deal->passed_over[seat], suit) | (lacks == WHOLE_SUIT ? 0 : lacks);
        opponent->played = count(played);
        opponent->highest_played = played ? 1 + count(holding->live >> (highest(played) + 1)) : 0;
        opponent->has_none = lacks == WHOLE_SUIT;
        opponent->has_led = deal->suits_led[seat] >> suit & 1;
        memcpy(opponent->doubtful, BITS[places[doubtful] & unseen], RANKS);
    }
}

static void describe_seat(const Deal *deal, int step, SeatFeatures *out) {
    int seat = seat_after(deal, step);
    out->is_first = seat == deal->first;
    out->has_moved = step >= deal->seats - deal->moves % deal->seats;
    out->is_winning = following(deal) && seat == deal->winner;
    if (deal->bid[seat] < 0) return;
    int need = deal->bid[seat] - deal->taken[seat];
    out->bid_is[clamp(deal->bid[seat], 0, 5)] = 1;
    out->need_is[1 + clamp(need, -1, 4)] = 1;
    out->bid = deal->bid[seat];
    out->need = clamp(need, 0, RANKS);
    out->taken = deal->taken[seat];
    out->cannot_make = need > tricks_left(deal);
    out->needs_all = need == tricks_left(deal);
}

static void describe(const Deal *deal, const Holding suits[SUITS], Features *out) {
    memset(out, 0, sizeof *out);
    for (int column = 0; column < SUITS; column++) describe_suit(deal, &suits[column], &out->suits[column]);
    int surplus = -tricks_left(deal);
    for (int step = 0; step < deal->seats; step++) {
        describe_seat(deal, step, &out->seats[step]);
        surplus += out->seats[step].need;
    }
    out->surplus_is[3 + clamp(surplus, -3, 3)] = 1;
    out->size_is[deal->size - 1] = 1;
    out->tricks_left_is[tricks_left(deal) - 1] = 1;
    out->turn_is[deal->moves % deal->seats] = 1;
    out->bidding = bidding(deal);
    out->following = following(deal);
    out->blind = deal->blind;
    out->cards_hidden = deal->blind && bidding(deal);
    out->paid_pass = deal->paid_pass;
    out->hook = deal->hook;
    out->no_trump = deal->trump == NO_TRUMP;
    out->misere = deal->per_trick < 0;
    out->golden = deal->per_trick > 0;
    out->no_bids = deal->per_trick != 0;
    out->four_seats = deal->seats == MOST_SEATS;
    out->joker_mine = seen_hand(deal) >> JOKER;
    out->joker_unseen = (deal->live & ~seen_hand(deal)) >> JOKER;
    out->joker_shown = (deal->live & deal->shown) >> JOKER;
    if (!following(deal)) return;
    out->trump_led = deal->led == deal->trump;
    out->trump_wins = suit_of(deal->best) == deal->trump;
    out->joker_wins = is_high_joker(deal->best);
    out->joker_led_high = is_high_joker(deal->lead);
    out->joker_led_low = is_low_joker(deal->lead);
}

/* Which opponent, counted from the mover, has a card that the mover cannot see. */
static int holder_of(const Deal *deal, int card) {
    if (!(deal->live & ~deal->hand[deal->turn] & only(card))) return NOT_GUESSED;
    for (int step = 1; step < deal->seats; step++)
        if (deal->hand[seat_after(deal, step)] & only(card)) return step - 1;
    return UNDEALT;
}

static void make_move(Deal *deal, const Holding suits[SUITS], int slot) {
    if (slot < CARD_SLOTS) {
        play_card(deal, move_in_slot(deal, suits, slot));
        return;
    }
    deal->bid[deal->turn] = slot - CARD_SLOTS;
    deal->turn = seat_after(deal, 1);
    deal->moves++;
}

/* ---- Called from Python, each for the deals at `rows` ---- */

/* Gives the fields of `Positions` in network.py. */
void observe(const Deal *deals, const int64_t *rows, int64_t n, Features *features, int64_t (*holdings)[SUITS],
             int64_t (*beating)[SUITS], uint64_t *legal) {
    for (int64_t i = 0; i < n; i++) {
        const Deal *deal = &deals[rows[i]];
        Holding suits[SUITS];
        look(deal, suits);
        describe(deal, suits, &features[i]);
        legal[i] = legal_slots(deal, suits);
        for (int column = 0; column < SUITS; column++) {
            holdings[i][column] = 1 << count(suits[column].live) | suits[column].mine;
            beating[i][column] = suits[column].beating;
        }
    }
}

/* Gives the right answers to the network's guess: by suit and place, with the joker after the first suit's cards. */
void reveal(const Deal *deals, const int64_t *rows, int64_t n, int8_t (*holders)[SUITS][RANKS + 1]) {
    memset(holders, NOT_GUESSED, n * sizeof *holders);
    for (int64_t i = 0; i < n; i++) {
        const Deal *deal = &deals[rows[i]];
        Holding suits[SUITS];
        look(deal, suits);
        for (int column = 0; column < SUITS; column++)
            for (int place = 0; place < count(suits[column].live); place++)
                holders[i][column][place] = holder_of(deal, card_at(&suits[column], place));
        holders[i][0][RANKS] = holder_of(deal, JOKER);
    }
}

/* Draws a legal slot from the softmax of its worth at the mover's temperature. */
void pick(const Deal *deals, const int64_t *rows, int64_t n, const float (*worth)[SLOTS + 1], const uint64_t *legal,
          int64_t *slots) {
    for (int64_t i = 0; i < n; i++) {
        const Deal *deal = &deals[rows[i]];
        int options[SLOTS];
        int many = 0;
        float top = -INFINITY;
        for (uint64_t rest = legal[i]; rest; rest &= rest - 1) {
            options[many++] = lowest(rest);
            if (worth[i][lowest(rest)] > top) top = worth[i][lowest(rest)];
        }
        float sums[SLOTS];
        float sum = 0;
        for (int k = 0; k < many; k++) {
            float exponent = (worth[i][options[k]] - top) / deal->temperature[deal->turn];
            if (exponent > -20) sum += expf(exponent);
            sums[k] = sum;
        }
        float mark = sum * (dice(deal, 0) >> 9) / (1 << 23);
        int chosen = 0;
        while (chosen < many - 1 && sums[chosen] <= mark) chosen++;
        slots[i] = options[chosen];
    }
}

/* Makes each deal's move, and then every move that leaves no choice. */
void advance(Deal *deals, const int64_t *rows, int64_t n, const int64_t *slots) {
    for (int64_t i = 0; i < n; i++) {
        Deal *deal = &deals[rows[i]];
        Holding suits[SUITS];
        look(deal, suits);
        make_move(deal, suits, slots[i]);
        while (!deal->over) {
            Cards cards = legal_cards(deal);
            if (!bidding(deal) && count(cards) == 1 && cards != only(JOKER)) {
                play_card(deal, lowest(cards));
                continue;
            }
            look(deal, suits);
            uint64_t legal = legal_slots(deal, suits);
            if (count(legal) > 1) break;
            make_move(deal, suits, lowest(legal));
        }
    }
}
