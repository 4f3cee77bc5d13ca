#include "app/games/mastermind/proof-display.h"

#include <glib/gi18n.h>

#include "model/reasoner/jottings.h"
#include "model/reasoner/link-words.h"
#include "model/reasoner/reasoner.h"

static const char *translate(const char *english) {
  return gettext(english);
}

static const char *translate_plural(RkPlural english, int count) {
  return ngettext(english.one, english.other, (gulong)count);
}

static const RkPhrasebook phrasebook = {translate, translate_plural};

void rk_display_no_link(RkCodeEditor *editor) {
  memset(editor->scene.lit, 0, sizeof editor->scene.lit);
  editor->scene.supposed = editor->scene.concluded = (RkNotes){0};
}

void rk_display_rows(RkCodeEditor *editor, const RkCodePosition *position, const RkProof *proof,
                     int first) {
  g_return_if_fail(first >= 0 && first < proof->count);
  rk_display_no_link(editor);
  memset(editor->scene.flagged, 0, sizeof editor->scene.flagged);
  rk_step_find_rows(proof, first, position, editor->scene.lit);
  for (int row = (int)position->clue_count - 1; row >= 0; row--)
    if (editor->scene.lit[row])
      rk_code_editor_show_row(editor, row);
}

void rk_display_link(RkCodeEditor *editor, const RkCodePosition *position, const RkProof *proof,
                     int link) {
  g_return_if_fail(link >= 0 && link < proof->count);
  const RkJottings jottings = rk_proof_jot(proof, link);
  if (proof->links[link].inference.idea == RK_IDEA_SUPPOSE)
    rk_display_no_link(editor);
  else
    rk_display_rows(editor, position, proof, link);
  editor->scene.supposed = jottings.supposed;
  editor->scene.concluded = jottings.concluded;
}

char *rk_word_links(const RkCodePosition *position, const RkProof *proof, int first, int end) {
  g_return_val_if_fail(first >= 0 && first < end && end <= proof->count, NULL);
  GString *words = g_string_new(NULL);
  for (int link = first; link < end; link++) {
    RkText text = {0};
    rk_write_link((RkWriter){&phrasebook, &text}, position, &proof->links[link]);
    g_string_append_printf(words, link > first ? "\n\n%s" : "%s", text.chars);
    free(text.chars);
  }
  return g_string_free(words, FALSE);
}

char *rk_word_numbered_link(const RkCodePosition *position, const RkProof *proof, int link) {
  g_autofree char *words = rk_word_links(position, proof, link, link + 1);
  if (proof->count == 1)
    return g_steal_pointer(&words);
  /* Translators: %1$s is a sentence or two, which is number %2$d in a chain of %3$d. */
  return g_strdup_printf(_("%1$s (%2$d of %3$d)"), words, link + 1, proof->count);
}

char *rk_word_where_to_look(const bool *rows, int n_rows) {
  const RkPhrase list = rk_phrase_rows(&phrasebook, rows, n_rows);
  if (list.count == 0)
    return g_strdup(_("Look at your notes."));
  /* Translators: %s is the number of a row, or a list like "1, 2 and 4". */
  return g_strdup_printf(ngettext("Look at row %s.", "Look at rows %s.", list.count), list.text);
}
