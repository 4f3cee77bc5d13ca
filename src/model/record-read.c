#include "model/record-text.h"

#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/games.h"
#include "model/record-lines.h"
#include "model/unicode.h"

typedef enum {
  PART_FIELDS,
  PART_MOVES,
  PART_UNDONE,
  PART_ENDED,
} Part;

/* A game's rules follow these, as FIELD_FIRST_RULE + their index. */
typedef enum {
  FIELD_GAME,
  FIELD_SEED,
  FIELD_ID,
  FIELD_DAILY,
  FIELD_ASSISTED,
  FIELD_FIRST_NAME,
  FIELD_FIRST_RULE = FIELD_FIRST_NAME + RK_MAX_PLAYERS,
} Field;

typedef struct {
  Part part;
  bool given[FIELD_FIRST_RULE + RK_MAX_RULES];
  RkRecord fields; /* gathered here until the moves begin */
  RkRecord *record;
  int n_moves;
  int n_undone;
} Reader;

static int find_field(const RkGame *game, RkSpan key) {
  static const char *const keys[FIELD_FIRST_RULE] = {
      "game", "seed", "id", "daily", "assisted", "name-1", "name-2", "name-3", "name-4",
  };
  for (int i = 0; i < RK_COUNT(keys); i++)
    if (rk_span_is(key, keys[i]))
      return i;
  const int rule = game != NULL ? rk_game_find_rule(game, key) : -1;
  return rule < 0 ? -1 : FIELD_FIRST_RULE + rule;
}

static RkRefusal read_value(RkRecord *fields, int field, RkSpan value) {
  switch (field) {
  case FIELD_GAME:
    fields->game = rk_games_find(value);
    if (fields->game == NULL)
      return RK_REFUSED_UNKNOWN_GAME;
    fields->rules = rk_game_usual_rules(fields->game);
    return RK_OK;
  case FIELD_SEED:
    return rk_span_to_uint(value, &fields->seed) ? RK_OK : RK_REFUSED_BAD_FIELD;
  case FIELD_ID:
    return rk_span_to_uint(value, &fields->id) ? RK_OK : RK_REFUSED_BAD_FIELD;
  case FIELD_DAILY:
    return rk_date_read(value, &fields->daily) ? RK_OK : RK_REFUSED_BAD_FIELD;
  case FIELD_ASSISTED:
    fields->assisted = rk_span_is(value, "yes");
    return fields->assisted || rk_span_is(value, "no") ? RK_OK : RK_REFUSED_BAD_FIELD;
  default:
    break;
  }
  if (field < FIELD_FIRST_RULE) {
    rk_rules_set_name(&fields->rules, field - FIELD_FIRST_NAME, value);
    return RK_OK;
  }
  const int rule = field - FIELD_FIRST_RULE;
  return rk_rule_read(&fields->game->rules[rule], value, &fields->rules.values[rule])
             ? RK_OK
             : RK_REFUSED_BAD_RULE;
}

static RkRefusal begin_moves(Reader *reader) {
  const RkRecord *fields = &reader->fields;
  if (!reader->given[FIELD_SEED])
    return RK_REFUSED_NO_SEED;
  RkRefusal refusal = RK_OK;
  reader->record = rk_record_new(fields->game, &fields->rules, fields->seed, &refusal);
  if (reader->record == NULL)
    return refusal;
  reader->record->id = fields->id;
  reader->record->daily = fields->daily;
  reader->record->assisted = fields->assisted;
  reader->part = PART_MOVES;
  return RK_OK;
}

static bool is_heading(RkSpan line, const char *word) {
  return rk_span_is(rk_span_word(&line, ":"), word) && rk_span_word(&line, ":").length == 0;
}

static RkRefusal read_field(Reader *reader, RkSpan line) {
  RkSpan value = line;
  const int field = find_field(reader->fields.game, rk_span_trim(rk_span_cut(&value, ":")));
  if (reader->fields.game == NULL && field != FIELD_GAME)
    return RK_REFUSED_NO_GAME;
  if (is_heading(line, "moves"))
    return begin_moves(reader);
  if (field < 0)
    return RK_REFUSED_UNKNOWN_FIELD;
  if (reader->given[field])
    return RK_REFUSED_REPEATED_FIELD;
  reader->given[field] = true;
  return read_value(&reader->fields, field, rk_span_trim(value));
}

static RkRefusal read_move(Reader *reader, RkSpan line) {
  if (rk_line_is_end(line)) {
    reader->part = PART_ENDED;
    return RK_OK;
  }
  if (reader->part == PART_MOVES && is_heading(line, "undone")) {
    reader->part = PART_UNDONE;
    return RK_OK;
  }
  if (++reader->n_moves > RK_MAX_MOVES)
    return RK_REFUSED_TOO_MANY_MOVES;
  reader->n_undone += reader->part == PART_UNDONE;

  const RkGame *game = reader->record->game;
  RkMove move;
  const RkRefusal refusal = rk_move_read(line, game->verbs, game->n_verbs, &move);
  return refusal != RK_OK ? refusal : rk_record_play(reader->record, &move);
}

static RkReadError error_at(RkRefusal refusal, int number, RkSpan line) {
  RkReadError error = {refusal, refusal != RK_OK && line.length > 0 ? number : 0};
  if (error.line > 0)
    rk_span_copy(line, error.quote, sizeof error.quote);
  return error;
}

static RkRefusal read_line(Reader *reader, RkLines *lines, RkSpan line) {
  if (line.length == 0 || rk_line_is_fence(line))
    return RK_REFUSED_CUT_SHORT;
  if (reader->part == PART_FIELDS)
    return read_field(reader, line);
  RkText whole = {0};
  rk_lines_unwrap(lines, line, &whole);
  const RkRefusal refusal = read_move(reader, (RkSpan){whole.chars, whole.length});
  free(whole.chars);
  return refusal;
}

static RkReadError read_body(Reader *reader, RkLines *lines) {
  RkReadError error = {RK_OK};
  while (error.refusal == RK_OK && reader->part != PART_ENDED) {
    const RkSpan line = rk_lines_take(lines);
    const int number = lines->number;
    error = error_at(read_line(reader, lines, line), number, line);
  }
  return error;
}

/* A letter may go on after the record, and a reply may quote that same record again. A move after
 * the end or another record would be lost in silence, so they are refused. */
static RkReadError check_rest(const RkGame *game, RkLines body, RkLines rest) {
  RkLines ahead = rest;
  RkSpan line = rk_lines_take(&ahead);
  RkMove move;
  if (rk_move_read(line, game->verbs, game->n_verbs, &move) == RK_OK)
    return error_at(RK_REFUSED_PAST_END, ahead.number, line);

  RkText first = {0};
  RkReadError error = {RK_OK};
  rk_lines_take_body(&body, &first);
  while (error.refusal == RK_OK && rk_lines_find_record(&rest, &line) > 0) {
    const int number = rest.number;
    RkText other = {0};
    rk_lines_take_body(&rest, &other);
    if (other.length != first.length || memcmp(other.chars, first.chars, first.length) != 0)
      error = error_at(RK_REFUSED_SECOND_RECORD, number, line);
    free(other.chars);
  }
  free(first.chars);
  return error;
}

static RkReadError read_text(Reader *reader, RkSpan text) {
  RkLines lines = {text};
  RkSpan line;
  const uint64_t version = rk_lines_find_record(&lines, &line);
  if (version > RK_RECORD_VERSION)
    return error_at(RK_REFUSED_NEWER_VERSION, lines.number, line);
  if (version == 0) {
    lines = (RkLines){text};
    line = rk_lines_take(&lines);
    return error_at(RK_REFUSED_NOT_A_RECORD, lines.number, line);
  }
  const RkLines body = lines;
  const RkReadError error = read_body(reader, &lines);
  return error.refusal != RK_OK ? error : check_rest(reader->fields.game, body, lines);
}

RkRecord *rk_record_read(const char *bytes, size_t length, RkReadError *error) {
  *error = (RkReadError){0};
  if (length > RK_MAX_RECORD_BYTES) {
    error->refusal = RK_REFUSED_TOO_LARGE;
    return NULL;
  }

  Reader reader = {0};
  const RkText text = rk_unicode_tidy(bytes, length);
  *error = read_text(&reader, (RkSpan){text.chars, text.length});
  free(text.chars);
  if (error->refusal != RK_OK || reader.record == NULL) {
    rk_record_free(reader.record);
    return NULL;
  }
  const int n_played = reader.record->n_moves - reader.n_undone;
  rk_record_seek(reader.record, n_played > 0 ? n_played : 0);
  return reader.record;
}
