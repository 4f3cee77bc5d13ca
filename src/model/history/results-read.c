#include "model/history/results.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/formats/refusals.h"
#include "model/registry/games.h"
#include "model/unicode.h"

/* No sound line is shorter, which bounds how many a log can hold. */
#define SHORTEST_LINE 24

typedef enum {
  LINE_DAMAGED,
  LINE_IDLE, /* blank, a header, or a repeat */
  LINE_SOUND,
} LineKind;

/* What the lines so far have said of one id. */
typedef struct {
  uint64_t id;
  int result; /* its index + 1, or 0 */
  int line;   /* that result's index among the sound lines */
  bool used;
  bool has_foreign[2]; /* a line of a game or rule that this version lacks: ended, and dropped */
  bool has_accuracy;
} Slot;

typedef struct {
  RkResults *results;
  Slot *slots; /* an open hash table */
  size_t slot_mask;
  RkSpan *lines; /* the sound ones; one that has given way is emptied */
  int n_lines;
} Reader;

static Slot *slot_for(const Reader *reader, uint64_t id) {
  RkRng mixer = {id};
  size_t at = (size_t)rk_rng_next(&mixer) & reader->slot_mask;
  while (reader->slots[at].used && reader->slots[at].id != id)
    at = (at + 1) & reader->slot_mask;
  reader->slots[at].used = true;
  reader->slots[at].id = id;
  return &reader->slots[at];
}

static RkSpan next_field(RkSpan *line) {
  RkSpan field = rk_span_word(line, "");
  if (field.length == 1 && field.chars[0] == '-')
    field.length = 0;
  return field;
}

static bool read_rules(RkSpan list, RkResult *result) {
  const RkGame *game = result->game;
  for (int i = 0; i < game->n_rules; i++)
    result->rules[i] = game->rules[i].usual;
  while (list.length > 0) {
    const int rule = rk_game_find_rule(game, rk_span_cut(&list, "="));
    if (rule < 0 ||
        !rk_rule_read(&game->rules[rule], rk_span_cut(&list, ","), &result->rules[rule]))
      return false;
  }
  return true;
}

/* Whether it could be the name of a game, a rule or a rule's value. */
static bool is_name(RkSpan word) {
  for (size_t i = 0; i < word.length; i++)
    if (word.chars[i] == '\0' ||
        strchr("abcdefghijklmnopqrstuvwxyz0123456789-_.", word.chars[i]) == NULL)
      return false;
  return word.length > 0;
}

static bool could_be_rules(RkSpan list) {
  while (list.length > 0)
    if (!is_name(rk_span_cut(&list, "=")) || !is_name(rk_span_cut(&list, ",")))
      return false;
  return true;
}

bool rk_outcome_read(RkSpan word, RkOutcome *outcome) {
  for (*outcome = RK_OUTCOME_PLAYING; *outcome <= RK_OUTCOME_FINISHED; (*outcome)++)
    if (rk_span_is(word, rk_outcome_word(*outcome)))
      return true;
  return false;
}

/* A game that this version lacks may have more counters, which are passed over. */
static bool read_counters(RkSpan list, uint16_t *counters, bool is_foreign) {
  for (int i = 0; list.length > 0; i++) {
    uint64_t count = 0;
    if (!rk_span_to_uint(rk_span_cut(&list, ","), &count) || count > RK_MAX_MOVES ||
        (i >= RK_MAX_COUNTERS && !is_foreign))
      return false;
    if (i < RK_MAX_COUNTERS)
      counters[i] = (uint16_t)count;
  }
  return true;
}

bool rk_standing_read(RkSpan word, RkStanding *standing) {
  for (*standing = 0; *standing < RK_STANDING_UNCOUNTED; (*standing)++)
    if (rk_span_is(word, rk_standing_word(*standing)))
      return true;
  return false;
}

static LineKind take_result(Reader *reader, const RkResult *result) {
  RkResults *results = reader->results;
  Slot *slot = slot_for(reader, result->id);
  const bool is_taken_up = result->outcome == RK_OUTCOME_PLAYING;
  if (slot->result != 0) {
    RkResult *earlier = &results->items[slot->result - 1];
    if (!earlier->dropped || (result->dropped && !is_taken_up))
      return LINE_IDLE;
    earlier->game = NULL; /* for close_gaps() */
    reader->lines[slot->line].length = 0;
    slot->result = 0;
  }
  if (is_taken_up)
    return LINE_IDLE;
  results->items[results->count++] = *result;
  slot->result = results->count;
  slot->line = reader->n_lines;
  slot->has_accuracy = false;
  return LINE_SOUND;
}

/* A foreign line may be a known one with a wrong letter, so it does not stand in for that. */
static LineKind take_foreign(Reader *reader, const RkResult *result) {
  bool *is_known = &slot_for(reader, result->id)->has_foreign[result->dropped];
  const LineKind kind = *is_known ? LINE_IDLE : LINE_SOUND;
  *is_known = true;
  return kind;
}

/* Each kind of line ends on a word, so one that was cut short never passes for whole. */
static LineKind read_game(Reader *reader, RkSpan line, RkResult *result) {
  if (!rk_date_read(next_field(&line), &result->date))
    return LINE_DAMAGED;
  const RkSpan game = next_field(&line);
  const RkSpan rules = next_field(&line);
  result->game = rk_games_find(game);
  const bool is_foreign = result->game == NULL || !read_rules(rules, result);
  if ((is_foreign && !(is_name(game) && could_be_rules(rules))) ||
      !rk_span_to_uint(next_field(&line), &result->seed) ||
      !rk_outcome_read(next_field(&line), &result->outcome) ||
      !rk_span_to_int(next_field(&line), &result->score) ||
      !read_counters(next_field(&line), result->counters[RK_SIDE_PLAYER], is_foreign) ||
      !read_counters(next_field(&line), result->counters[RK_SIDE_RIVAL], is_foreign))
    return LINE_DAMAGED;
  result->names = next_field(&line);
  if (!rk_standing_read(rk_span_trim(line), &result->standing) ||
      (result->outcome == RK_OUTCOME_PLAYING && !result->dropped))
    return LINE_DAMAGED;
  return is_foreign ? take_foreign(reader, result) : take_result(reader, result);
}

/* One without a game is sound too: Reset may have put its game away before it came. */
static LineKind read_accuracy(Reader *reader, RkSpan line, uint64_t id) {
  uint64_t good = 0;
  uint64_t decisions = 0;
  if (!rk_span_to_uint(next_field(&line), &good) ||
      !rk_span_to_uint(next_field(&line), &decisions) || good > decisions ||
      decisions > RK_MAX_MOVES || !rk_span_is(rk_span_trim(line), "decisions"))
    return LINE_DAMAGED;
  Slot *slot = slot_for(reader, id);
  if (slot->has_accuracy || decisions == 0)
    return LINE_IDLE;
  slot->has_accuracy = true;
  if (slot->result != 0)
    reader->results->items[slot->result - 1].accuracy = (RkAccuracy){(int)decisions, (int)good};
  return LINE_SOUND;
}

static LineKind read_line(Reader *reader, RkSpan line) {
  const RkSpan kind = rk_span_word(&line, "");
  if (kind.length == 0 || rk_span_is(kind, RK_RESULTS_MAGIC))
    return LINE_IDLE;
  RkResult result = {0};
  if (!rk_span_to_uint(next_field(&line), &result.id))
    return LINE_DAMAGED;
  result.dropped = rk_span_is(kind, "dropped");
  if (result.dropped || rk_span_is(kind, "game"))
    return read_game(reader, line, &result);
  return rk_span_is(kind, "accuracy") ? read_accuracy(reader, line, result.id) : LINE_DAMAGED;
}

RkRefusal rk_results_check_header(RkSpan start) {
  uint64_t version = 0;
  if (!rk_span_is(rk_span_word(&start, ""), RK_RESULTS_MAGIC) ||
      !rk_span_to_uint(rk_span_word(&start, ""), &version) || version == 0)
    return &rk_refused_not_a_record;
  return version > RK_RESULTS_VERSION ? &rk_refused_newer_version : RK_OK;
}

static RkSpan take_line(RkSpan *rest) {
  const char *end = memchr(rest->chars, '\n', rest->length);
  const RkSpan line = {rest->chars, end != NULL ? (size_t)(end - rest->chars) + 1 : rest->length};
  *rest = (RkSpan){rest->chars + line.length, rest->length - line.length};
  return line;
}

static void close_gaps(RkResults *results) {
  int count = 0;
  for (int i = 0; i < results->count; i++)
    if (results->items[i].game != NULL)
      results->items[count++] = results->items[i];
  results->count = count;
}

static bool needs_version_2(RkSpan line) {
  static const char ending[] = "practice";
  const size_t length = sizeof ending - 1;
  return line.length > length &&
         (rk_span_is((RkSpan){line.chars + line.length - length, length}, ending) ||
          rk_span_is(rk_span_word(&line, ""), "dropped"));
}

/* Under the oldest version that will do, so that an older release can go on reading it. */
static void write_lines(const Reader *reader, RkText *text) {
  bool is_version_2 = false;
  for (int i = 0; i < reader->n_lines && !is_version_2; i++)
    is_version_2 = needs_version_2(reader->lines[i]);
  rk_text_add(text, is_version_2 ? RK_RESULTS_MAGIC " 2\n" : RK_RESULTS_HEADER);
  for (int i = 0; i < reader->n_lines; i++) {
    rk_text_add_span(text, reader->lines[i]);
    rk_text_add(text, reader->lines[i].length > 0 ? "\n" : "");
  }
}

static void read_lines(RkResults *results, RkSpan log, RkText *sound) {
  size_t most = 1;
  for (RkSpan rest = log; rest.length > 0;)
    most += take_line(&rest).length >= SHORTEST_LINE;
  size_t n_slots = 1;
  while (n_slots < 2 * most)
    n_slots *= 2;
  results->items = rk_alloc(most, sizeof(RkResult));
  Reader reader = {results, rk_alloc(n_slots, sizeof(Slot)), n_slots - 1,
                   rk_alloc(most, sizeof(RkSpan))};

  for (int number = 1; log.length > 0; number++) {
    const RkSpan line = take_line(&log);
    const LineKind kind = read_line(&reader, line);
    if (kind == LINE_DAMAGED && results->first_bad_line == 0)
      results->first_bad_line = number;
    if (kind == LINE_SOUND)
      reader.lines[reader.n_lines++] = rk_span_trim(line);
  }
  close_gaps(results);
  if (sound != NULL)
    write_lines(&reader, sound);
  free(reader.lines);
  free(reader.slots);
}

RkResults *rk_results_read(const char *bytes, size_t length) {
  return rk_results_sift(bytes, length, NULL);
}

RkResults *rk_results_sift(const char *bytes, size_t length, RkText *sound) {
  RkResults *results = rk_alloc(1, sizeof *results);
  RkSpan log = {bytes, length};
  /* A log as we wrote it is plain ASCII, and is spared the decoding. */
  if (rk_results_check_header(log) != RK_OK) {
    results->decoded = rk_unicode_tidy(bytes, length);
    log = (RkSpan){results->decoded.chars, results->decoded.length};
  }
  results->header = rk_results_check_header(log);
  if (results->header != &rk_refused_newer_version)
    read_lines(results, log, sound);
  return results;
}

void rk_results_free(RkResults *results) {
  if (results == NULL)
    return;
  free(results->items);
  free(results->decoded.chars);
  free(results);
}

static int hex_value(char digit) {
  const char *digits = "0123456789abcdef";
  const char *found = strchr(digits, digit | ' ');
  return found != NULL ? (int)(found - digits) : -1;
}

void rk_result_name(const RkResult *result, int player, char name[RK_NAME_SIZE]) {
  assert(player >= 0 && player < RK_MAX_PLAYERS);
  RkSpan names = result->names;
  RkSpan escaped = {0};
  for (int i = 0; i <= player; i++)
    escaped = rk_span_cut(&names, ",");

  char bytes[RK_NAME_SIZE];
  size_t length = 0;
  for (size_t i = 0; i < escaped.length && length < sizeof bytes; i++) {
    const char *at = &escaped.chars[i];
    const bool is_escape =
        *at == '%' && i + 2 < escaped.length && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
    bytes[length++] = (char)(is_escape ? hex_value(at[1]) * 16 + hex_value(at[2]) : *at);
    i += is_escape ? 2 : 0;
  }
  RkRules tidy;
  rk_rules_set_name(&tidy, 0, (RkSpan){bytes, length});
  memcpy(name, tidy.names[0], RK_NAME_SIZE);
}
