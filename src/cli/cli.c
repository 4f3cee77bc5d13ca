#include "cli/cli.h"

#include <stdio.h>

#include "model/decimal.h"

G_GNUC_PRINTF(1, 0) static void print_remark(const char *format, va_list args) {
  g_autofree char *message = g_strdup_vprintf(format, args);
  fprintf(stderr, "reckoner-cli: %s\n", g_strdelimit(message, "\r\n", ' '));
}

void rk_cli_note(const char *format, ...) {
  va_list args;
  va_start(args, format);
  print_remark(format, args);
  va_end(args);
}

RkExit rk_cli_fail(const char *format, ...) {
  va_list args;
  va_start(args, format);
  print_remark(format, args);
  va_end(args);
  return RK_EXIT_BAD_INPUT;
}

RkExit rk_cli_refuse(const char *word, RkRefusal refusal) {
  return rk_cli_fail("%s: %s", word, refusal->text);
}

static gboolean looks_like_option(const char *word) {
  return word[0] == '-' && (word[1] == '-' || g_ascii_isalpha(word[1]));
}

/* GOption lets unknown options through along with negative numbers, so they are caught here. */
static gboolean gather_arguments(RkCall *call) {
  gboolean options_ended = FALSE;
  char **kept = call->words + 1;
  for (char **word = kept; *word != NULL; word++) {
    char *taken = g_steal_pointer(word);
    if (!options_ended && g_str_equal(taken, "--")) {
      options_ended = TRUE;
      g_free(taken);
      continue;
    }
    *kept++ = taken;
    if (!options_ended && looks_like_option(taken)) {
      rk_cli_fail("%s has no option %s", call->command->name, taken);
      return FALSE;
    }
  }
  call->args = (const char *const *)call->words + 1;
  call->n_args = (int)(kept - call->words) - 1;
  return TRUE;
}

gboolean rk_cli_parse(RkCall *call, const GOptionEntry *options, int min_args, int max_args) {
  const RkCommand *command = call->command;
  g_autofree char *usage = g_strjoin(" ", command->name, command->synopsis, NULL);
  g_autoptr(GOptionContext) context = g_option_context_new(usage);
  g_option_context_set_summary(context, command->summary);
  g_option_context_set_ignore_unknown_options(context, TRUE);
  if (options != NULL)
    g_option_context_add_main_entries(context, options, NULL);

  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, &call->words, &error)) {
    rk_cli_fail("%s", error->message);
    return FALSE;
  }
  if (!gather_arguments(call))
    return FALSE;
  if (call->n_args < min_args || call->n_args > max_args) {
    rk_cli_fail("too %s arguments; usage: %s", call->n_args < min_args ? "few" : "many", usage);
    return FALSE;
  }
  return TRUE;
}

gboolean rk_cli_read_int(const char *what, const char *word, int min, int max, int *number) {
  g_autofree char *trimmed = g_strstrip(g_strdup(word));
  gint64 value = 0;
  if (!g_ascii_string_to_signed(trimmed, 10, min, max, &value, NULL)) {
    rk_cli_fail("%s must be a whole number from %d to %d, not \"%s\"", what, min, max, word);
    return FALSE;
  }
  *number = (int)value;
  return TRUE;
}

void rk_cli_print_text(const char *name, const char *value) {
  printf("%s: %s\n", name, value);
}

void rk_cli_print_int(const char *name, gint64 value) {
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, value);
  rk_cli_print_text(name, text);
}

void rk_cli_print_fraction(const char *name, double value) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd(text, sizeof text, "%.6f", rk_round_half_up(value, 6));
  rk_cli_print_text(name, text);
}

void rk_cli_print_flag(const char *name, gboolean value) {
  rk_cli_print_text(name, value ? "yes" : "no");
}
