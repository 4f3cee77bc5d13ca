#include "app/common/storage/kept-deck.h"

#include "app/common/storage/kept-files.h"
#include "app/common/storage/record-bytes.h"
#include "model/practice/deck-text.h"

static RkDeck *deck; /* NULL until it is needed */

static gpointer parse(GBytes *bytes, gconstpointer unused, char **reason) {
  RkListError error;
  RkDeck *read = rk_deck_read(rk_span_of_bytes(bytes), &error);
  *reason = rk_list_error_describe(error);
  return read;
}

RkDeck *rk_kept_deck(void) {
  if (deck == NULL)
    deck = rk_kept_load(RK_DECK_FILE, RK_MAX_DECK_BYTES, parse, NULL);
  if (deck == NULL)
    deck = rk_deck_new();
  return deck;
}

void rk_kept_deck_save(void) {
  g_autoptr(GBytes) bytes = rk_bytes_from_text(rk_deck_write(rk_kept_deck()));
  rk_kept_save(RK_DECK_FILE, bytes);
}

void rk_kept_deck_unload(void) {
  g_clear_pointer(&deck, rk_deck_free);
}
