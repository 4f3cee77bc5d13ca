#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "model/sums/sums-text.h"
#include "model/typed/refusals.h"
#include "model/unicode.h"

#define MAX_QUOTED 40

/* A byte past the limit is enough to have the text refused. */
static GString *read_standard_input(void) {
  char bytes[RK_MAX_TYPED_BYTES + 1];
  const size_t length = fread(bytes, 1, sizeof bytes, stdin);
  if (length == sizeof bytes || memchr(bytes, '\0', length) == NULL)
    return g_string_new_len(bytes, (gssize)length);

  /* Zero bytes mean UTF-16, which is what a spreadsheet calls Unicode text. */
  const RkText plain = rk_unicode_tidy(bytes, length);
  GString *text = g_string_new(plain.chars);
  free(plain.chars);
  return text;
}

static GString *read_text(const RkCall *call) {
  if (call->n_args == 1 && g_str_equal(call->args[0], "-"))
    return read_standard_input();
  g_autofree char *joined = g_strjoinv(" ", (char **)call->args);
  return g_string_new(joined);
}

static RkExit refuse(const GString *text, const RkTypedList *list) {
  char quoted[MAX_QUOTED];
  rk_span_copy(list->fault, quoted, sizeof quoted);
  if (strchr(text->str, '\n') == NULL)
    return rk_cli_refuse(quoted, list->refusal);
  int line = 1;
  for (const char *at = text->str; at < list->fault.chars; at++)
    line += *at == '\n';
  return rk_cli_fail("line %d: %s: %s", line, quoted, list->refusal->text);
}

static void tell_how_it_was_read(const RkTypedList *list) {
  char heading[MAX_QUOTED];
  rk_span_copy(list->heading, heading, sizeof heading);
  if (list->heading.length > 0)
    rk_cli_note("skipped the heading \"%s\"", heading);
  if (list->could_be_one_number)
    rk_cli_note("read as %d numbers; for one, write it like 1234567 or -1234", list->count);
}

static RkExit run(RkCall *call) {
  gboolean csv = FALSE;
  const GOptionEntry options[] = {
      {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, "Print each different sum and its number of ways"},
      {NULL},
  };
  if (!rk_cli_parse(call, options, 1, G_MAXINT))
    return RK_EXIT_BAD_INPUT;

  g_autoptr(GString) typed = read_text(call);
  const RkTypedList list = rk_typed_list((RkSpan){typed->str, typed->len}, RK_HABIT_POINT);
  if (list.refusal != RK_OK)
    return refuse(typed, &list);
  if (list.count == 0)
    return rk_cli_fail("%s", rk_refused_no_number.text);

  tell_how_it_was_read(&list);
  const RkAddends addends = rk_addends(list.numbers, list.count);
  RkSumTable *table = rk_sum_table_new(&addends);
  RkText text = {0};
  (csv ? rk_sums_write_csv : rk_sums_write_line)(table, RK_HABIT_POINT, &text);
  fputs(text.chars, stdout);
  free(text.chars);
  rk_sum_table_free(table);
  return RK_EXIT_OK;
}

const RkCommand rk_sums_command = {
    "sums",
    "N... [--csv]",
    "List every sum of up to 20 numbers, ascending; - reads them from standard input",
    run,
};
