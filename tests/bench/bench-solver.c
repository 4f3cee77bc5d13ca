/* Measures the solver against its targets, and exits with 1 if it misses one.
 *
 * Usage: bench-solver [MMSTRAT]    where MMSTRAT is the path of that program, already built. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "model/solver/coach.h"
#include "model/solver/kernel-list.h"
#include "solver/solver-support.h"

enum {
  ROUNDS = 3,
  POSITIONS = 500
};

typedef struct {
  const char *options;
  const char *peer_rules;
  const char *total;
  double least_ratio;
} Race;

static const Race races[] = {
    {"--symbols 6 --repeats", "p4c6r", "5625", 1},
    {"--symbols 9", "p4c9n", "14914", 5},
    {"--symbols 7 --repeats", "p4c7r", "11228", 5},
};

static double cpu_seconds(int whose) {
  struct rusage usage;
  getrusage(whose, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static double children_peak_mib(void) {
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
  return (double)usage.ru_maxrss / (1024 * 1024);
#else
  return (double)usage.ru_maxrss / 1024;
#endif
}

/* The processor time of one run, which has to print `total`. */
static double time_program(const char *program, const char *arguments, const char *total) {
  g_autofree char *quoted = g_shell_quote(program);
  g_autofree char *command = g_strjoin(" ", quoted, arguments, NULL);
  g_autofree char *output = NULL;
  g_autoptr(GError) error = NULL;
  const double start = cpu_seconds(RUSAGE_CHILDREN);
  if (!g_spawn_command_line_sync(command, &output, NULL, NULL, &error) || !strstr(output, total)) {
    fprintf(stderr, "bench-solver: %s: %s\n", command,
            error != NULL ? error->message : "it did not print the known total");
    exit(2);
  }
  return cpu_seconds(RUSAGE_CHILDREN) - start;
}

static bool finding(bool met) {
  puts(met ? "" : "  MISSED");
  fflush(stdout);
  return met;
}

static bool bench_default_proof(void) {
  const double seconds = time_program(RK_CLI_PATH, "prove", "26274");
  const double mib = children_peak_mib();
  printf("prove: %.2f s, %.0f MiB", seconds, mib);
  return finding(seconds < 120 && mib < 1024);
}

static bool bench_race(const Race *race, const char *peer) {
  g_autofree char *our_arguments = g_strconcat("prove ", race->options, NULL);
  g_autofree char *peer_arguments = g_strconcat("-q -S -s optimal -r ", race->peer_rules, NULL);
  double ours = G_MAXDOUBLE;
  double theirs = G_MAXDOUBLE;
  for (int round = 0; round < ROUNDS; round++) {
    const double our_time = time_program(RK_CLI_PATH, our_arguments, race->total);
    const double their_time = time_program(peer, peer_arguments, race->total);
    ours = MIN(ours, our_time);
    theirs = MIN(theirs, their_time);
  }
  printf("%s: %.3f s, mmstrat %.3f s, %.0f times as fast", our_arguments, ours, theirs,
         theirs / ours);
  return finding(theirs / ours >= race->least_ratio);
}

static int compare_times(const void *a, const void *b) {
  const double difference = *(const double *)a - *(const double *)b;
  return (difference > 0) - (difference < 0);
}

static bool bench_random_positions(void) {
  RkRng rng = rk_rng_for(1, 0, 0);
  double seconds[POSITIONS];
  int in_time = 0;
  for (int i = 0; i < POSITIONS; i++) {
    const RkTestGame game = rk_test_random_game(&rng, (RkCodeRules){RK_CODE_SIZE_DEFAULT}, 2);
    const RkCodePosition position = rk_test_position(&game);
    RkAdvice advice;
    const double start = cpu_seconds(RUSAGE_SELF);
    rk_coach_advise(&position, RK_EFFORT_COACH, NULL, &advice);
    seconds[i] = cpu_seconds(RUSAGE_SELF) - start;
    in_time += advice.proved && seconds[i] < 1;
  }
  qsort(seconds, POSITIONS, sizeof *seconds, compare_times);
  printf("after two random guesses: %d of %d proved within 1 s; median %.0f ms, slowest %.0f ms",
         in_time, POSITIONS, 1000 * seconds[POSITIONS / 2], 1000 * seconds[POSITIONS - 1]);
  return finding(10 * in_time >= 9 * POSITIONS);
}

static void note_first_answer(const RkAdvice *advice, void *data) {
  double *when = data;
  if (*when == 0)
    *when = cpu_seconds(RUSAGE_SELF);
}

static bool has_answered(void *data) {
  return *(const double *)data > 0;
}

static bool bench_first_answers(void) {
  RkRng rng = rk_rng_for(2, 0, 0);
  double slowest = 0;
  for (RkCodeRules rules = {0}; rk_test_next_rules(&rules);) {
    for (int guesses = 0; guesses <= 4; guesses++) {
      const RkTestGame game = rk_test_random_game(&rng, rules, guesses);
      const RkCodePosition position = rk_test_position(&game);
      double answered = 0;
      const RkSolveWatch watch = {has_answered, note_first_answer, .data = &answered};
      RkAdvice advice;
      const double start = cpu_seconds(RUSAGE_SELF);
      rk_coach_advise(&position, RK_EFFORT_COACH, &watch, &advice);
      slowest = MAX(slowest, answered - start);
    }
  }
  printf("first answer, slowest of all sizes: %.0f ms", 1000 * slowest);
  return finding(slowest < 0.1);
}

int main(int argc, char **argv) {
  printf("kernel: %s\n", rk_kernel_best()->name);
  bool met = bench_default_proof();
  met &= bench_random_positions();
  met &= bench_first_answers();
  for (size_t i = 0; argc > 1 && i < G_N_ELEMENTS(races); i++)
    met &= bench_race(&races[i], argv[1]);
  return met ? 0 : 1;
}
