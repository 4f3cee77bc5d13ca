#include "app/games/equations/step-words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/system/format.h"

static char *take_formula(RkText text) {
  char *formula = rk_format_unbroken(text.chars);
  free(text.chars);
  return formula;
}

char *rk_expression_text(const RkExpression *expression) {
  RkText text = {0};
  rk_expression_write(expression, &text);
  return take_formula(text);
}

char *rk_amount_text(RkTerm term, int amount) {
  g_return_val_if_fail((unsigned)term < RK_N_TERMS, NULL);
  RkExpression expression = {0};
  expression.terms[term] = amount;
  return rk_expression_text(&expression);
}

char *rk_equation_text(const RkEquations *game, int scale) {
  const RkEquation *equation = &game->seen.system.equations[scale];
  RkText text = {0};
  rk_equation_write(equation, rk_equation_surplus(equation, &game->solution), &text);
  return take_formula(text);
}

char *rk_on_scale(const RkSystem *system, int scale, const char *text) {
  if (system->count == 1)
    return g_strdup(text);
  /* Translators: a pair of weighing scales; %s is a move or an equation */
  return g_strdup_printf(scale == 0 ? _("First scale: %s") : _("Second scale: %s"), text);
}

static char *word_balloons(const RkOperation *operation) {
  const int n = -operation->amount;
  const bool adds = operation->kind == RK_OPERATOR_ADD;
  if (operation->pans == RK_ON_LEFT)
    return g_strdup_printf(
        adds ? ngettext("Tie %d balloon to the left pan", "Tie %d balloons to the left pan", n)
             : ngettext("Take %d balloon from the left pan", "Take %d balloons from the left pan",
                        n),
        n);
  if (operation->pans == RK_ON_RIGHT)
    return g_strdup_printf(
        adds ? ngettext("Tie %d balloon to the right pan", "Tie %d balloons to the right pan", n)
             : ngettext("Take %d balloon from the right pan", "Take %d balloons from the right pan",
                        n),
        n);
  return g_strdup_printf(
      adds ? ngettext("Tie %d balloon to both pans", "Tie %d balloons to both pans", n)
           : ngettext("Take %d balloon from both pans", "Take %d balloons from both pans", n),
      n);
}

static char *word_pieces(const RkOperation *operation) {
  g_autofree char *amount = rk_amount_text(operation->term, operation->amount);
  const bool adds = operation->kind == RK_OPERATOR_ADD;
  if (operation->pans == RK_ON_LEFT)
    /* Translators: in these six, %s is a weight like 3, or some boxes like 2x */
    return g_strdup_printf(adds ? _("Add %s to the left pan") : _("Take %s from the left pan"),
                           amount);
  if (operation->pans == RK_ON_RIGHT)
    return g_strdup_printf(adds ? _("Add %s to the right pan") : _("Take %s from the right pan"),
                           amount);
  return g_strdup_printf(adds ? _("Add %s to both pans") : _("Take %s from both pans"), amount);
}

static char *word_operation(const RkSystem *system, const RkOperation *operation) {
  if (rk_operation_moves_pieces(operation))
    return operation->amount < 0 ? word_balloons(operation) : word_pieces(operation);
  if (operation->kind == RK_OPERATOR_SPLIT)
    return g_strdup_printf(ngettext("Split both pans into %d equal part",
                                    "Split both pans into %d equal parts", operation->amount),
                           operation->amount);
  const RkExpression *sides = system->equations[operation->scale].sides;
  g_autofree char *boxes = rk_expression_text(&sides[operation->pans]);
  g_autofree char *equal = rk_expression_text(&sides[1 - operation->pans]);
  /* Translators: the second takes the place of the first, like: Swap x for y + 2 */
  return g_strdup_printf(_("Swap %s for %s"), boxes, equal);
}

char *rk_operation_words(const RkSystem *system, const RkOperation *operation) {
  g_autofree char *words = word_operation(system, operation);
  return rk_on_scale(system, rk_operation_target(operation), words);
}

const char *rk_operation_reason(const RkOperation *operation) {
  const bool adds = operation->kind == RK_OPERATOR_ADD;
  if (operation->kind == RK_OPERATOR_SPLIT)
    return _("Equal pans have equal parts, and one part has fewer boxes.");
  if (operation->kind == RK_OPERATOR_SWAP)
    return _("The other scale shows that the two weigh the same.");
  if (operation->pans != RK_ON_BOTH)
    return _("That makes up for what was done to one pan alone.");
  if (operation->term != RK_TERM_UNITS)
    return adds ? _("Then a pan holds the boxes that the other scale can swap.")
                : _("Both lose the same, and then only one pan has such boxes.");
  if (adds == (operation->amount < 0))
    return _("Both get lighter by the same, and the boxes are left by themselves.");
  return _("Both get heavier by the same, and the boxes are rid of their balloons.");
}
