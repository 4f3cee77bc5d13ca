/* Writes an opening book: the positions on the coach's own path that take it long to decide.
 *
 * Usage: make-book FOLDER [NAME...] */

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "model/solver/book.h"
#include "model/solver/choose.h"
#include "model/solver/search.h"

typedef struct {
  const char *name;
  RkCodeRules rules;
  uint64_t work_per_secret; /* 0 to prove every line */
  uint64_t quick_work;      /* a position proved with no more than this is left to the coach */
} Recipe;

static const Recipe recipes[] = {
    {"4x6-repeats", {{4, 6, true}}, 0, 300000},
    {"4x10", {{4, 10, false}}, 0, 1000000},
    {"4x10-calculator", {{4, 10, false}, RK_SCORING_CALCULATOR}, 0, 1000000},
    {"4x10-repeats", {{4, 10, true}}, 0, 2000000},
    {"5x8-repeats", {{5, 8, true}}, 6000000, 3000000},
};

typedef struct {
  const Recipe *recipe;
  RkPool *pool;
  GString *lines;
  bool must_prove; /* the total above is proved, so it rests on best play here */
  uint32_t total;
} Branch;

static bool write_position(const RkCodePosition *position, RkSecrets secrets, void *data) {
  Branch *above = data;
  const Recipe *recipe = above->recipe;
  RkRequest request = {.pool = above->pool, .without_book = true, .work_limit = RK_ENDLESS_WORK};
  if (!above->must_prove)
    request.work_limit = rk_work_for(RK_EFFORT_COACH, above->pool, secrets.count) +
                         recipe->work_per_secret * secrets.count;
  RkFinding finding;
  rk_choose(&request, position, secrets, &finding);

  /* The line goes before those that follow from it, but its total is known only after them. */
  const gssize start = (gssize)above->lines->len;
  Branch below = {recipe, above->pool, above->lines, finding.proved, secrets.count};
  rk_secrets_visit_parts(position, secrets, finding.guess, write_position, &below);
  above->total += below.total;
  if (finding.proved && finding.work <= recipe->quick_work)
    return true;

  char clues[RK_BOOK_CLUES_SIZE];
  char guess[RK_CODE_TEXT_SIZE];
  if (!rk_book_write_clues(position, clues))
    g_error("%s needs a line with too many clues", recipe->name);
  const RkRelabel standard = rk_relabel_to_standard(position);
  rk_code_format(rk_relabel(&standard, finding.guess), guess);
  g_autofree char *line = g_strdup_printf("{\"%s\", \"%s\", %u, %s},\n", clues, guess, below.total,
                                          finding.proved ? "true" : "false");
  g_string_insert(above->lines, start, line);
  if (position->clue_count <= 1)
    fprintf(stderr, "%s: %s", recipe->name, line);
  return true;
}

static gboolean write_book(const Recipe *recipe, const char *folder, GError **error) {
  g_autoptr(GString) lines =
      g_string_new("/* Written by the books target: clues, guess, total, proved. */\n");
  const RkCodePosition start = {.rules = recipe->rules};
  RkPool pool = rk_pool_make(recipe->rules);
  RkSecrets secrets = rk_secrets_of(&start);
  Branch root = {recipe, &pool, lines, .must_prove = recipe->work_per_secret == 0};
  write_position(&start, secrets, &root);
  free(secrets.codes);
  rk_pool_clear(&pool);
  g_autofree char *path = g_strdup_printf("%s/%s.inc", folder, recipe->name);
  return g_file_set_contents(path, lines->str, -1, error);
}

static const Recipe *find_recipe(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++)
    if (g_str_equal(recipes[i].name, name))
      return &recipes[i];
  return NULL;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fputs("Usage: make-book FOLDER [NAME...]\n", stderr);
    return 2;
  }
  const int count = argc > 2 ? argc - 2 : (int)G_N_ELEMENTS(recipes);
  for (int i = 0; i < count; i++) {
    const Recipe *recipe = argc > 2 ? find_recipe(argv[i + 2]) : &recipes[i];
    if (recipe == NULL) {
      fprintf(stderr, "make-book: there is no book called %s\n", argv[i + 2]);
      return 2;
    }
    g_autoptr(GError) error = NULL;
    if (!write_book(recipe, argv[1], &error)) {
      fprintf(stderr, "make-book: %s\n", error->message);
      return 1;
    }
  }
  return 0;
}
