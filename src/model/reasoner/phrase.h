/* Builds sentences from translated texts, without printf(), which cannot reorder its arguments
 * everywhere. */
#pragma once

#include "model/reasoner/claims.h"
#include "model/translatable.h"

/* gettext() and ngettext(), or the like. A NULL phrasebook leaves the English. */
typedef struct {
  const char *(*text)(const char *english);
  const char *(*plural)(RkPlural english, int count);
} RkPhrasebook;

#define RK_PHRASE_SIZE 400

/* A number or a list that goes into a sentence. `count` decides a plural. */
typedef struct {
  char text[RK_PHRASE_SIZE];
  int count;
} RkPhrase;

/* Where sentences go, and in which language. */
typedef struct {
  const RkPhrasebook *book;
  RkText *text;
} RkWriter;

/* Each adds a sentence, in which %s, %d, %1$s and the like stand for `phrases`. */
void rk_write(RkWriter writer, const char *english, const RkPhrase *phrases);
void rk_write_plural(RkWriter writer, RkPlural english, int count, const RkPhrase *phrases);

typedef enum {
  RK_JOIN_AND,
  RK_JOIN_OR,
} RkJoin;

/* A list that is being put together. Start from one with only its book. */
typedef struct {
  const RkPhrasebook *book;
  int n_items;
  RkPhrase so_far, last;
} RkList;

void rk_list_add(RkList *list, RkPhrase item);
void rk_list_add_number(RkList *list, int number);
RkPhrase rk_list_join(const RkList *list, RkJoin join);

RkPhrase rk_phrase_fill(const RkPhrasebook *book, const char *english, const RkPhrase *phrases);
RkPhrase rk_phrase_number(int number);
RkPhrase rk_phrase_digits(const RkPhrasebook *book, RkDigits digits, RkJoin join);

/* "7 and two 5s": the most copies of each digit that the cells reach. */
RkPhrase rk_phrase_copies(const RkPhrasebook *book, RkCells copies, RkJoin join);

/* "7 or two 5s": the fewest. */
RkPhrase rk_phrase_lacked(const RkPhrasebook *book, RkCells copies);

/* "7 in place 1 and 5 in place 3" */
RkPhrase rk_phrase_places(const RkPhrasebook *book, RkCells places, RkJoin join);
