#include "support/folders.h"
#include "support/run-cli.h"

static char *replay_of(const char *path) {
  g_autofree char *quoted = g_shell_quote(path);
  return g_strconcat("replay ", quoted, NULL);
}

static void test_moves_and_result(void) {
  g_autofree char *command =
      replay_of(g_test_get_filename(G_TEST_DIST, "samples", "v1", "big-numbers.reckoner", NULL));
  rk_test_cli_prints(command, "game: big-numbers\nseed: 1000\nera: 1978\nmoves: 9\nresult: lost\n"
                              "score: 600\nassisted: no");
  g_autofree char *out = rk_test_cli(command);
  g_assert_true(
      g_regex_match_simple("^move 1: roll \\([1-6] and [1-6]", out, G_REGEX_MULTILINE, 0));
}

static void test_position(void) {
  char *folder = rk_test_folder_new();
  g_autofree char *path = g_build_filename(folder, "game.reckoner", NULL);
  g_autofree char *command = replay_of(path);
  rk_test_write_file(path, "reckoner-record 2\ngame: high-low\nseed: 1\nposition:\nhide 40\n"
                           "guess 50\nmoves:\nguess 40\nend\n");
  rk_test_cli_prints(command, "position 1: hide 40\nposition 2: guess 50 (too heavy)\n"
                              "move 1: guess 40 (balanced)\nmoves: 1\nresult: won");
  rk_test_folder_free(folder);
}

static void test_bad_files(void) {
  char *folder = rk_test_folder_new();
  g_autofree char *path = g_build_filename(folder, "game.reckoner", NULL);
  g_autofree char *command = replay_of(path);
  rk_test_cli_refuses(command, "No such file");
  rk_test_write_file(path, "reckoner-record 1\ngame: high-low\nseed: 1\nmoves:\nguess 5\nend\n");
  rk_test_cli_refuses(command, "line 5, \"guess 5\"");
  rk_test_folder_free(folder);
}

static void test_bad_calls(void) {
  rk_test_cli_refuses("", "no command");
  rk_test_cli_refuses("juggle", "juggle");
  rk_test_cli_refuses("replay", "too few");
  rk_test_cli_refuses("replay a b", "too many");
  rk_test_cli_refuses("replay --fast a", "--fast");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/replay/moves-and-result", test_moves_and_result);
  g_test_add_func("/replay/position", test_position);
  g_test_add_func("/replay/bad-files", test_bad_files);
  g_test_add_func("/replay/bad-calls", test_bad_calls);
  return g_test_run();
}
