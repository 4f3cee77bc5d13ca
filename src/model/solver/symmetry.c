#include "model/solver/symmetry.h"

#include <string.h>

enum {
  UNNAMED = UINT8_MAX
};

/* How often each digit stands in each place. A symmetry of a set must preserve it. */
typedef struct {
  uint32_t count[RK_CODE_MAX_SYMBOLS][RK_CODE_MAX_LENGTH];
} Profile;

static const RkRelabel IDENTITY = {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};

RkCode rk_relabel(const RkRelabel *relabel, RkCode code) {
  RkCode image = {.length = code.length};
  for (int place = 0; place < code.length; place++)
    image.digits[place] = relabel->rename[code.digits[relabel->source[place]]];
  return image;
}

RkCode rk_relabel_undo(const RkRelabel *relabel, RkCode code) {
  RkRelabel inverse = IDENTITY;
  for (int place = 0; place < RK_CODE_MAX_LENGTH; place++)
    inverse.source[relabel->source[place]] = (uint8_t)place;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    inverse.rename[relabel->rename[digit]] = (uint8_t)digit;
  return rk_relabel(&inverse, code);
}

static void swap(uint8_t *a, uint8_t *b) {
  uint8_t kept = *a;
  *a = *b;
  *b = kept;
}

static bool next_order(uint8_t *order, int length) {
  int pivot = length - 2;
  while (pivot >= 0 && order[pivot] > order[pivot + 1])
    pivot--;
  if (pivot < 0)
    return false;
  int above = length - 1;
  while (order[above] < order[pivot])
    above--;
  swap(&order[pivot], &order[above]);
  for (int low = pivot + 1, high = length - 1; low < high; low++, high--)
    swap(&order[low], &order[high]);
  return true;
}

static void name_by_first_use(const RkCodePosition *position, RkRelabel *relabel) {
  uint8_t names = 0;
  memset(relabel->rename, UNNAMED, sizeof relabel->rename);
  for (size_t i = 0; i < position->clue_count; i++) {
    for (int place = 0; place < position->rules.size.length; place++) {
      uint8_t *name = &relabel->rename[position->clues[i].guess.digits[relabel->source[place]]];
      if (*name == UNNAMED)
        *name = names++;
    }
  }
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (relabel->rename[digit] == UNNAMED)
      relabel->rename[digit] = names++;
}

static bool is_lower(const RkCode *a, const RkCode *b) {
  for (int place = 0; place < a->length; place++)
    if (a->digits[place] != b->digits[place])
      return a->digits[place] < b->digits[place];
  return false;
}

static bool makes_lower(const RkCodePosition *position, const RkRelabel *a, const RkRelabel *b) {
  for (size_t i = 0; i < position->clue_count; i++) {
    RkCode by_a = rk_relabel(a, position->clues[i].guess);
    RkCode by_b = rk_relabel(b, position->clues[i].guess);
    if (!rk_code_equal(by_a, by_b))
      return is_lower(&by_a, &by_b);
  }
  return false;
}

RkRelabel rk_relabel_to_standard(const RkCodePosition *position) {
  RkRelabel best = IDENTITY;
  name_by_first_use(position, &best);
  RkRelabel trial = best;
  while (next_order(trial.source, position->rules.size.length)) {
    name_by_first_use(position, &trial);
    if (makes_lower(position, &trial, &best))
      best = trial;
  }
  return best;
}

static Profile profile_of(const RkPool *pool, RkSet set) {
  Profile profile = {0};
  int length = pool->rules.size.length;
  for (uint32_t i = 0; i < set.count; i++) {
    const RkCode *code = &pool->entries[set.secrets[i]].code;
    for (int place = 0; place < length; place++)
      profile.count[code->digits[place]][place]++;
  }
  return profile;
}

static bool contains(RkSet set, uint32_t code) {
  const uint32_t *low = set.secrets;
  for (uint32_t span = set.count; span > 1; span -= span / 2)
    low += low[span / 2] <= code ? span / 2 : 0;
  return *low == code;
}

static bool preserves(const RkPool *pool, RkSet set, const RkRelabel *relabel) {
  if (set.count == pool->count)
    return true;
  for (uint32_t i = 0; i < set.count; i++) {
    const RkCode *code = &pool->entries[set.secrets[i]].code;
    RkCode image = rk_relabel(relabel, *code);
    if (!rk_code_equal(image, *code) && !contains(set, rk_code_index(pool->guess_size, image)))
      return false;
  }
  return true;
}

static bool stands_alike(const Profile *profile, int length, const RkRelabel *relabel, int digit,
                         int name) {
  for (int place = 0; place < length; place++)
    if (profile->count[name][place] != profile->count[digit][relabel->source[place]])
      return false;
  return true;
}

static void find_twins(const RkPool *pool, RkSet set, const Profile *profile,
                       RkSymmetry *symmetry) {
  uint8_t last_twin[RK_CODE_MAX_SYMBOLS];
  symmetry->has_twins = false;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    symmetry->first_twin[digit] = symmetry->next_twin[digit] = last_twin[digit] = (uint8_t)digit;
  for (int digit = 1; digit < pool->rules.size.symbols; digit++) {
    for (int first = 0; first < digit; first++) {
      if (symmetry->first_twin[first] != first ||
          !stands_alike(profile, pool->rules.size.length, &IDENTITY, digit, first))
        continue;
      RkRelabel exchange = IDENTITY;
      swap(&exchange.rename[first], &exchange.rename[digit]);
      if (preserves(pool, set, &exchange)) {
        symmetry->has_twins = true;
        symmetry->first_twin[digit] = (uint8_t)first;
        symmetry->next_twin[last_twin[first]] = (uint8_t)digit;
        last_twin[first] = (uint8_t)digit;
        break;
      }
    }
  }
}

/* Gives each digit the first free name that keeps the profile under the new order of places. */
static bool match_digits(RkCodeSize size, const Profile *profile, RkRelabel *relabel) {
  bool used[RK_CODE_MAX_SYMBOLS] = {false};
  for (int digit = 0; digit < size.symbols; digit++) {
    int name = 0;
    while (name < size.symbols &&
           (used[name] || !stands_alike(profile, size.length, relabel, digit, name)))
      name++;
    if (name == size.symbols)
      return false;
    used[name] = true;
    relabel->rename[digit] = (uint8_t)name;
  }
  return true;
}

static uint64_t mix(uint64_t value) {
  value = (value ^ value >> 31) * UINT64_C(0x9e3779b97f4a7c15);
  value = (value ^ value >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
  return value ^ value >> 32;
}

/* A number for each place that no relabelling changes. */
static void mark_places(RkCodeSize size, const Profile *profile, uint64_t *marks) {
  for (int place = 0; place < size.length; place++)
    marks[place] = 0;
  for (int digit = 0; digit < size.symbols; digit++) {
    const uint32_t *count = profile->count[digit];
    uint64_t digit_mark = 0;
    for (int place = 0; place < size.length; place++)
      digit_mark += (uint64_t)count[place] * (count[place] + 1021);
    digit_mark = mix(digit_mark);
    for (int place = 0; place < size.length; place++)
      marks[place] += digit_mark * count[place] * (count[place] + 1021);
  }
}

/* With few places moved, a symmetry rules out more guesses for the room that it takes. */
static bool is_worth_keeping(const RkRelabel *relabel, int length, const uint64_t *marks) {
  int moved = 0;
  for (int place = 0; place < length; place++) {
    if (marks[place] != marks[relabel->source[place]])
      return false;
    moved += relabel->source[place] != place;
  }
  return moved <= 4;
}

void rk_symmetry_find(const RkPool *pool, RkSet set, RkSymmetry *symmetry) {
  RkCodeSize size = pool->rules.size;
  Profile profile = profile_of(pool, set);
  find_twins(pool, set, &profile, symmetry);
  uint64_t marks[RK_CODE_MAX_LENGTH];
  mark_places(size, &profile, marks);
  symmetry->other_count = 0;
  RkRelabel trial = IDENTITY;
  while (next_order(trial.source, size.length) && symmetry->other_count < RK_MAX_SYMMETRIES)
    if (is_worth_keeping(&trial, size.length, marks) && match_digits(size, &profile, &trial) &&
        preserves(pool, set, &trial))
      symmetry->others[symmetry->other_count++] = trial;
}

/* Compares with `guess` its image, in which twins are renamed to appear in ascending order. */
static bool image_is_lower(const RkSymmetry *symmetry, const RkRelabel *relabel,
                           const RkCode *guess) {
  uint8_t names[RK_CODE_MAX_SYMBOLS];
  uint8_t unused[RK_CODE_MAX_SYMBOLS];
  memset(names, UNNAMED, sizeof names);
  memcpy(unused, IDENTITY.rename, sizeof unused);
  for (int place = 0; place < guess->length; place++) {
    int digit = relabel->rename[guess->digits[relabel->source[place]]];
    if (names[digit] == UNNAMED) {
      uint8_t *next = &unused[symmetry->first_twin[digit]];
      names[digit] = *next;
      *next = symmetry->next_twin[*next];
    }
    if (names[digit] != guess->digits[place])
      return names[digit] < guess->digits[place];
  }
  return false;
}

bool rk_symmetry_repeats(const RkSymmetry *symmetry, const RkCode *guess) {
  if (symmetry->has_twins && image_is_lower(symmetry, &IDENTITY, guess))
    return true;
  for (int i = 0; i < symmetry->other_count; i++)
    if (image_is_lower(symmetry, &symmetry->others[i], guess))
      return true;
  return false;
}

/* Sums, so that the order of the members does not matter. */
static void add_member(RkSetKey *key, uint64_t member) {
  uint64_t mixed = mix(member + UINT64_C(0x632be59bd9b4e019));
  key->low += mixed;
  key->high += mix(mixed);
}

RkSetKey rk_set_key(RkSet set) {
  RkSetKey key = {0};
  for (uint32_t i = 0; i < set.count; i++)
    add_member(&key, set.secrets[i]);
  return key;
}

static void rank_marks(const uint64_t *marks, int count, uint32_t *ranks) {
  for (int i = 0; i < count; i++)
    ranks[i] = 0;
  for (int i = 1; i < count; i++) {
    for (int earlier = 0; earlier < i; earlier++) {
      uint32_t lower = marks[i] < marks[earlier];
      ranks[earlier] += lower;
      ranks[i] += 1 - lower;
    }
  }
}

RkSetKey rk_set_shape_key(const RkPool *pool, RkSet set) {
  RkCodeSize size = pool->rules.size;
  Profile profile = profile_of(pool, set);
  uint64_t marks[RK_CODE_MAX_SYMBOLS];
  uint32_t new_place[RK_CODE_MAX_LENGTH];
  uint32_t new_digit[RK_CODE_MAX_SYMBOLS];
  mark_places(size, &profile, marks);
  rank_marks(marks, size.length, new_place);
  for (int digit = 0; digit < size.symbols; digit++) {
    marks[digit] = 0;
    for (int place = 0; place < size.length; place++)
      marks[digit] += (uint64_t)profile.count[digit][place] << 10 * new_place[place];
  }
  rank_marks(marks, size.symbols, new_digit);

  RkSetKey key = {0};
  for (uint32_t i = 0; i < set.count; i++) {
    const RkCode *code = &pool->entries[set.secrets[i]].code;
    uint32_t image = 0;
    for (int place = 0; place < size.length; place++)
      image |= new_digit[code->digits[place]] << 4 * new_place[place];
    add_member(&key, image);
  }
  return key;
}
