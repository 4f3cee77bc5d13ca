#include <stdlib.h>
#include <string.h>

#include "model/formats/record-text.h"
#include "model/formats/refusals.h"
#include "support/play.h"
#include "support/refusals.h"

#define HEAD "reckoner-record 1\ngame: high-low\nseed: 1004\n"
#define PLAIN                                                                                      \
  HEAD "level: hard\nname-1: Zoë\nassisted: no\nmoves:\nguess 21\nundone:\nguess 26\nend\n"

static void assert_reads_as_plain(const char *bytes, gsize length) {
  RkReadError error;
  g_autoptr(RkRecord) record = rk_record_read(bytes, length, &error);
  rk_assert_refusal(error.refusal, RK_OK);
  const RkText text = rk_record_write(record);
  g_assert_cmpstr(text.chars, ==, PLAIN);
  free(text.chars);
}

static void test_edited(void) {
  static const char *const edits[][2] = {
      {"\n", "\r\n"},    {"\n", "\r"},
      {"\n", "\n\n"},    {"\n", "  \n\t "},
      {": ", ":"},       {":", " : "},
      {" ", "\xc2\xa0"}, {"guess", "GUESS "},
      {"hard", "Hard"},  {"game", "Game"},
      {"end\n", "END"},  {"reckoner", "\xef\xbb\xbfReckoner"},
      {"ë", "\xeb"},     {"moves:", "# mine\nmoves"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(GString) text = g_string_new(PLAIN);
    g_string_replace(text, edits[i][0], edits[i][1], 0);
    assert_reads_as_plain(text->str, text->len);
  }
}

static void test_forwarded(void) {
  /* What comes before the record, before each of its lines, and after it. */
  static const char *const wrappings[][3] = {
      {"", "> ", ""},
      {"On Friday, Zoë wrote:\r\n", ">> ", "\nThanks!"},
      {"", "\t> > ", ""},
      {"", "| ", ""},
      {"```text\n", "", "```\n"},
      {"~~~\n", "    ", "~~~"},
      {"", "\u200B", ""},
      {"Dear class,\n\nEach file begins reckoner-record 1\nlike mine:\n\n", "",
       "\nCan you do better?\n-- \nZoë"},
      {"", "", "\nYou sent:\n" PLAIN},
  };
  g_auto(GStrv) lines = g_strsplit(PLAIN, "\n", 0);
  for (size_t i = 0; i < G_N_ELEMENTS(wrappings); i++) {
    g_autoptr(GString) text = g_string_new(wrappings[i][0]);
    for (char **line = lines; *line != NULL; line++)
      g_string_append_printf(text, "%s%s\n", wrappings[i][1], *line);
    g_string_append(text, wrappings[i][2]);
    assert_reads_as_plain(text->str, text->len);
  }

  g_autoptr(GString) chat = g_string_new("Mine: ```" PLAIN);
  g_string_replace(chat, "end\n", "end```", 0);
  assert_reads_as_plain(chat->str, chat->len);
}

static void test_wrapped_by_mail(void) {
  static const char text[] =
      "> reckoner-record 1\n> game: sums\n> seed: 0\n> moves:\n"
      "> set 45.875 10.75 11.75 -44.5 -9 29.5 41.75 8.875 20 -34.875 21.125\n"
      "> -18.125 46\n> set 1\n> end\n";
  RkReadError error;
  g_autoptr(RkRecord) record = rk_record_read(text, strlen(text), &error);
  g_assert_cmpint(record->n_moves, ==, 2);
  g_assert_cmpint(record->moves[0].n_values, ==, 13);
}

static void test_utf16(void) {
  for (int form = 0; form < 4; form++) {
    glong count = 0;
    g_autofree gunichar2 *units =
        g_utf8_to_utf16(form % 2 == 0 ? PLAIN : "\xef\xbb\xbf" PLAIN, -1, NULL, &count, NULL);
    for (glong i = 0; form >= 2 && i < count; i++)
      units[i] = GUINT16_SWAP_LE_BE(units[i]);
    assert_reads_as_plain((const char *)units, (gsize)count * 2);
  }
}

static void assert_refused(const char *text, RkRefusal refusal, int line) {
  RkReadError error;
  g_assert_null(rk_record_read(text, strlen(text), &error));
  rk_assert_refusal(error.refusal, refusal);
  g_assert_cmpint(error.line, ==, line);
}

static void test_wrong(void) {
  assert_refused("", &rk_refused_not_a_record, 0);
  assert_refused("Dear class,\n", &rk_refused_not_a_record, 1);
  assert_refused("reckoner-record 3\n", &rk_refused_newer_version, 1);
  assert_refused("reckoner-record 1\r\n\r\nseed: 1\r\n", &rk_refused_no_game, 3);
  assert_refused("reckoner-record 1\ngame: chess\n", &rk_refused_unknown_game, 2);
  assert_refused("reckoner-record 1\ngame: weigh\nmoves:\n", &rk_refused_no_seed, 3);
  assert_refused(HEAD "seed: 2\n", &rk_refused_repeated_field, 4);
  assert_refused(HEAD "colour: red\n", &rk_refused_unknown_field, 4);
  assert_refused(HEAD "level: cruel\n", &rk_refused_bad_rule, 4);
  assert_refused(HEAD "id: 18446744073709551616\n", &rk_refused_bad_field, 4);
  assert_refused(HEAD "daily: 2026-13-01\n", &rk_refused_bad_field, 4);
  assert_refused(HEAD "moves:\nroll\n", &rk_refused_unknown_move, 5);
  assert_refused(HEAD "moves:\nguess 21 22\n", &rk_refused_bad_values, 5);
  assert_refused(HEAD "moves:\nguess 21\n", &rk_refused_cut_short, 0);
  assert_refused(HEAD "moves:\nend\nguess 21\n", &rk_refused_past_end, 6);
  assert_refused("Hello,\n\n" HEAD "> level: cruel\n", &rk_refused_bad_rule, 6);
  assert_refused("Hello,\n> reckoner-record 3\n", &rk_refused_newer_version, 2);
  assert_refused("```\n" HEAD "moves:\n```\n", &rk_refused_cut_short, 6);
  assert_refused(HEAD "moves:\nend\nAnd mine:\n" PLAIN, &rk_refused_second_record, 7);
}

static void test_no_beginning_passes_for_whole(void) {
  RkReadError error;
  for (size_t length = 0; length < strlen(PLAIN) - 1; length++)
    g_assert_null(rk_record_read(PLAIN, length, &error));
}

static void test_limits(void) {
  g_autoptr(GString) text = g_string_new("reckoner-record 1\ngame: sums\nseed: 0\nmoves:\n");
  for (int i = 0; i <= RK_MAX_MOVES; i++)
    g_string_append_printf(text, "set %d\n", i);
  assert_refused(text->str, &rk_refused_too_many_moves, RK_MAX_MOVES + 5);

  g_autofree char *huge = g_strnfill(RK_MAX_RECORD_BYTES + 1, ' ');
  assert_refused(huge, &rk_refused_too_large, 0);
}

/* A search that began again at each false start would not end. */
static void test_after_many_false_starts(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  while (text->len < RK_MAX_RECORD_BYTES / 2)
    g_string_append(text, "see reckoner-record 1\n>\n");
  while (text->len < RK_MAX_RECORD_BYTES - sizeof PLAIN)
    g_string_append(text, PLAIN);
  assert_reads_as_plain(text->str, text->len);
}

static void test_names_stay_text(void) {
  static const char *const names[][2] = {
      {"<b>&%s", "<b>&%s"},  {"=1+1", "=1+1"},     {"# a: b", "# a: b"},
      {" Ann\nend ", "Ann"}, {"🎲 Дана", "🎲 Дана"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "", 1);
    rk_rules_set_name(&record->rules, 1, rk_span(names[i][0]));
    const RkText text = rk_record_write(record);
    RkReadError error;
    g_autoptr(RkRecord) read = rk_record_read(text.chars, text.length, &error);
    free(text.chars);
    g_assert_cmpstr(read->rules.names[1], ==, names[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/edited", test_edited);
  g_test_add_func("/record/forwarded", test_forwarded);
  g_test_add_func("/record/wrapped-by-mail", test_wrapped_by_mail);
  g_test_add_func("/record/after-many-false-starts", test_after_many_false_starts);
  g_test_add_func("/record/utf-16", test_utf16);
  g_test_add_func("/record/wrong", test_wrong);
  g_test_add_func("/record/no-beginning-passes-for-whole", test_no_beginning_passes_for_whole);
  g_test_add_func("/record/limits", test_limits);
  g_test_add_func("/record/names-stay-text", test_names_stay_text);
  return g_test_run();
}
