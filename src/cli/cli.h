/* What the commands of reckoner-cli share. */
#pragma once

#include <glib.h>

#include "model/refusal.h"

typedef enum {
  RK_EXIT_OK = 0,
  RK_EXIT_FAILED = 1, /* the results could not be written */
  RK_EXIT_BAD_INPUT = 2,
} RkExit;

typedef struct RkCall RkCall;

typedef struct {
  const char *name;
  const char *synopsis; /* what follows the name */
  const char *summary;
  RkExit (*run)(RkCall *call);
} RkCommand;

struct RkCall {
  const RkCommand *command;
  GStrv words;             /* the command line from the command's name on */
  const char *const *args; /* after rk_cli_parse(): what is left when the options are taken out */
  int n_args;
};

/* Reads `options` (which may be NULL) from the call, and checks how many arguments remain. A word
 * like -5 is an argument, not an option. On false, the cause has been printed. */
gboolean rk_cli_parse(RkCall *call, const GOptionEntry *options, int min_args, int max_args);

/* Reads a whole number in a range. On false, the cause has been printed, naming it `what`. */
gboolean rk_cli_read_int(const char *what, const char *word, int min, int max, int *number);

/* One line on standard error, about input that was accepted. */
void rk_cli_note(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Both print one line on standard error, and return RK_EXIT_BAD_INPUT. */
RkExit rk_cli_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
RkExit rk_cli_refuse(const char *word, RkRefusal refusal);

/* Each prints a `name: value` line. */
void rk_cli_print_text(const char *name, const char *value);
void rk_cli_print_int(const char *name, gint64 value);
void rk_cli_print_fraction(const char *name, double value);
void rk_cli_print_flag(const char *name, gboolean value);
