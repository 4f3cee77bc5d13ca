/* A player's name, in any script, leaves the order of the sentence round it alone. */
#include "app/common/play/mode.h"
#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"
#include "support/in-app.h"

static char *name_player(const char *name) {
  RkRules rules = {0};
  rk_rules_set_name(&rules, 0, rk_span(name));
  return rk_player_name(&rules, 0);
}

static int place_of(PangoLayout *layout, const char *part) {
  const char *text = pango_layout_get_text(layout);
  PangoRectangle place;
  g_assert_nonnull(strstr(text, part));
  pango_layout_index_to_pos(layout, (int)(strstr(text, part) - text), &place);
  return place.x + place.width / 2;
}

/* `parts` are in reading order, and end on NULL. */
static void assert_order(const char *sentence, const char *const *parts) {
  g_autoptr(GtkWidget) label = g_object_ref_sink(gtk_label_new(sentence));
  PangoLayout *layout = gtk_label_get_layout(GTK_LABEL(label));
  const gint64 forward = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? -1 : 1;
  for (; parts[1] != NULL; parts++)
    g_assert_cmpint(forward * place_of(layout, parts[0]), <, forward * place_of(layout, parts[1]));
}

static void test_hebrew_names_in_english(void) {
  g_autofree char *sarah = name_player("שרה");
  g_autofree char *long_name = rk_shorten_name(name_player("דוד דוד דוד דוד דוד דוד דוד דוד"));
  g_autofree char *sentence =
      g_strdup_printf("%s rolled 7. Tie: %s, %s: 12.", sarah, long_name, sarah);
  assert_order(sentence, (const char *[]){"ש", "rolled", "7", "Tie", "ד", ",", "12", NULL});
  g_assert_nonnull(strstr(long_name, "…"));
}

static void test_latin_names_in_arabic(void) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  g_autofree char *ann = name_player("Ann");
  g_autofree char *bob = name_player("Bob");
  g_autofree char *sentence = g_strdup_printf("%s, %s: 12 نقطة", ann, bob);
  assert_order(sentence, (const char *[]){"Ann", "Bob", "12", "ن", NULL});
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void test_plain_names_stay_plain(void) {
  g_autofree char *name = name_player("Zoë 李");
  g_assert_cmpstr(name, ==, "Zoë 李");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/names/hebrew-in-english", test_hebrew_names_in_english);
  g_test_add_func("/names/latin-in-arabic", test_latin_names_in_arabic);
  g_test_add_func("/names/plain-stay-plain", test_plain_names_stay_plain);
  return rk_test_run_in_app();
}
