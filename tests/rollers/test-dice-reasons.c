/* Reads the coach's sentences back, and checks each against its position by counting afresh. */
#include <stdlib.h>

#include "app/common/system/format.h"
#include "app/games/rollers/dice-coach.h"
#include "app/games/rollers/dice-grids.h"
#include "app/games/rollers/dice-reasons.h"
#include "model/rollers/box-players.h"
#include "model/rollers/show.h"
#include "support/in-app.h"

#define CLEAR "(\\d+(?: \\+ \\d+)*)"
#define LIST "(\\d+(?:, \\d+)*)"

typedef struct {
  RkDiceTerms terms;
  RkTiles tiles;
  RkDiceAdvice advice;
  int ahead[RK_MAX_LOOK_AHEAD]; /* the rolls that the text has supposed so far */
  int n_ahead;
  int n_counts; /* and the shares of rolls that it has said to fail, in its order */
  double counts[4];
  gboolean lies_ahead;
} Claims;

typedef struct {
  const char *pattern;
  void (*check)(Claims *claims, GStrv words);
  GRegex *regex;
  int uses;
} Sentence;

static int number(const char *word) {
  return (int)g_ascii_strtoll(word, NULL, 10);
}

static RkTiles tiles_in(const char *words) {
  RkTiles tiles = 0;
  g_assert_true(rk_tiles_read(rk_span(words), &tiles));
  return tiles;
}

static gboolean can_make(RkTiles tiles, int total) {
  for (RkTiles part = tiles; part != 0; part = (part - 1) & tiles)
    if (rk_tiles_sum(part) == total)
      return TRUE;
  return FALSE;
}

static int count_fails(const Claims *claims, RkTiles tiles, int n_rolls) {
  int count = 0;
  for (int i = 0; i < n_rolls; i++) {
    const int first = i % 6 + 1;
    const int second = n_rolls == 6 ? 0 : i / 6 + 1;
    count += !can_make(tiles, first + second) && !(claims->terms.insured && first == second);
  }
  return count;
}

static const RkDiceChoice *choice_of(const Claims *claims, const char *clear) {
  for (int i = 0; i < claims->advice.n_choices; i++)
    if (claims->advice.choices[i].tiles == tiles_in(clear))
      return &claims->advice.choices[i];
  g_assert_not_reached();
}

static RkTiles left_by(const Claims *claims, const char *clear) {
  return claims->tiles & ~choice_of(claims, clear)->tiles;
}

static RkTiles left_ahead(const Claims *claims, const char *clear) {
  RkDiceTerms terms = claims->terms;
  RkTiles tiles = left_by(claims, clear);
  for (int i = 0; i < claims->n_ahead; i++) {
    g_assert_true(can_make(tiles, claims->ahead[i]));
    terms.markers += terms.insured && claims->ahead[i] % 10 == 2;
    tiles &= ~rk_terms_advise(&terms, tiles, claims->ahead[i]).choices[0].tiles;
  }
  return tiles;
}

static void check_count(Claims *claims, RkTiles tiles, int fails, int n_rolls) {
  g_assert_true(n_rolls == 36 ||
                (n_rolls == 6 && rk_one_die_allowed(claims->terms.one_die, tiles)));
  g_assert_cmpint(fails, ==, count_fails(claims, tiles, n_rolls));
  claims->counts[claims->n_counts++] = (double)fails / n_rolls;
}

static void fails_after(Claims *claims, GStrv words) {
  check_count(claims, left_by(claims, words[1]), number(words[2]), number(words[3]));
}

static void none_fail_after(Claims *claims, GStrv words) {
  const RkTiles left = left_by(claims, words[1]);
  check_count(claims, left, 0, rk_outlook_n_rolls(rk_terms_outlook(&claims->terms, left)));
}

static void lies_ahead(Claims *claims, GStrv words) {
  g_assert_false(rk_values_tie(claims->advice.value,
                               claims->advice.choices[claims->advice.n_choices - 1].value));
  claims->lies_ahead = TRUE;
}

static void suppose(Claims *claims, GStrv words) {
  for (; words[claims->n_ahead + 1] != NULL && words[claims->n_ahead + 1][0] != '\0';
       claims->n_ahead++)
    claims->ahead[claims->n_ahead] = number(words[claims->n_ahead + 1]);
}

static void fails_later(Claims *claims, GStrv words) {
  g_assert_cmpuint(left_ahead(claims, words[1]), ==, tiles_in(words[2]));
  check_count(claims, tiles_in(words[2]), number(words[3]), number(words[4]));
}

static void check_score(Claims *claims, RkTiles tiles, const char *score) {
  g_assert_cmpint(rk_box_score(claims->terms.goal, tiles), ==, g_ascii_strtoll(score, NULL, 10));
  claims->counts[claims->n_counts++] = (double)rk_box_score(claims->terms.goal, tiles);
}

static void scores_later(Claims *claims, GStrv words) {
  g_assert_cmpuint(left_ahead(claims, words[1]), ==, tiles_in(words[2]));
  check_score(claims, tiles_in(words[2]), words[3]);
}

static void scores_now(Claims *claims, GStrv words) {
  check_score(claims, left_by(claims, words[2]), words[1]);
  check_score(claims, left_by(claims, words[4]), words[3]);
}

static void hint_ahead(Claims *claims, GStrv words) {
  claims->ahead[claims->n_ahead++] = number(words[1]);
  RkText best = {0};
  rk_tiles_write(claims->advice.choices[0].tiles, &best);
  check_count(claims, left_ahead(claims, best.chars), number(words[2]), 36);
  check_count(claims, left_ahead(claims, words[4]), number(words[3]), 36);
  free(best.chars);
}

static void only_one_takes(Claims *claims, GStrv words) {
  const RkTiles other = left_by(claims, words[3]);
  g_assert_true(can_make(left_by(claims, words[2]), number(words[1])));
  g_assert_false(can_make(other, number(words[1])));
  claims->n_counts = 0;
}

static void forced_double(Claims *claims, GStrv words) {
  g_assert_true(claims->terms.insured);
  const int total = 2 * number(words[2]);
  g_assert_false(can_make(left_by(claims, words[1]), total));
  const RkTiles before = left_by(claims, words[3]);
  g_assert_true(rk_tiles_include(before, tiles_in(words[4])));
  g_assert_cmpint(rk_tiles_sum(before & ~tiles_in(words[4])), ==, total);
  claims->n_counts = 0;
}

static void worth_after_roll(Claims *claims, GStrv words) {
  const int total = number(words[1]);
  for (int i = 0; i < 2; i++) {
    const double said = g_ascii_strtod(words[2 + 2 * i], NULL);
    for (int die = MAX(1, total - 6); die <= MAX(1, total / 2); die++) {
      RkDiceTerms terms = claims->terms;
      terms.markers += terms.insured && 2 * die == total;
      const double worth = rk_terms_advise(&terms, left_by(claims, words[3 + 2 * i]), total).value;
      g_assert_cmpfloat_with_epsilon(said, 100 * worth, 0.00501);
    }
    claims->counts[claims->n_counts++] = -said;
  }
}

static void spread_out(Claims *claims, GStrv words) {
  lies_ahead(claims, words);
  claims->n_counts = 0;
}

static void same_odds(Claims *claims, GStrv words) {
  g_assert_true(
      rk_values_tie(choice_of(claims, words[1])->value, choice_of(claims, words[2])->value));
}

static void all_the_same(Claims *claims, GStrv words) {
  for (int i = 0; i < claims->advice.n_choices; i++)
    g_assert_true(rk_values_tie(claims->advice.choices[i].value, claims->advice.value));
  claims->n_counts = 0;
}

static void risk_suits(Claims *claims, GStrv words) {
  double *last = &claims->counts[claims->n_counts - 2];
  g_assert_cmpint(claims->terms.contest, ==, RK_CONTEST_DUEL);
  g_assert_cmpfloat(last[0], >, last[1]);
  g_assert_true(claims->n_ahead > 0 || claims->advice.value > 0.5);
  claims->n_counts = 0;
}

static void one_die(Claims *claims, GStrv words) {
  check_count(claims, claims->tiles, number(words[1]), 6);
}

static void two_dice(Claims *claims, GStrv words) {
  check_count(claims, claims->tiles, words[1] != NULL ? number(words[1]) : 0, 36);
}

static void passes_risk(Claims *claims, GStrv words) {
  g_assert_cmpint(claims->advice.choices[0].verb, ==, RK_DICE_PASS);
  g_assert_cmpint(count_fails(claims, claims->tiles, 36), >, 0);
}

static void wins_at_once(Claims *claims, GStrv words) {
  g_assert_cmpint(number(words[1]), ==, 6 - abs(7 - rk_tiles_sum(claims->tiles)));
}

static void is_covered(Claims *claims, GStrv words) {
  g_assert_cmpint(claims->terms.markers, >, 0);
}

static void earns_marker(Claims *claims, GStrv words) {
  g_assert_true(claims->terms.insured && claims->advice.choices[0].verb == RK_DICE_ROLL);
}

static void clears_board(Claims *claims, GStrv words) {
  g_assert_cmpuint(claims->advice.choices[0].tiles, ==, claims->tiles);
}

static void only_way(Claims *claims, GStrv words) {
  g_assert_cmpint(
      rk_tiles_clears(claims->tiles, rk_tiles_sum(claims->advice.choices[0].tiles)).count, ==, 1);
}

static void names_best(Claims *claims, GStrv words) {
  if (claims->advice.choices[0].verb == RK_DICE_CLEAR)
    g_assert_cmpuint(tiles_in(words[1]), ==, claims->advice.choices[0].tiles);
}

static Sentence sentences[] = {
    {"Best: ([^.,]+)(?:\\. Chance[^:]*: |, for an expected score of )[\\d.]+%?\\.", names_best},
    {"After " CLEAR ", (\\d+) rolls? in (\\d+) fails?\\.", fails_after},
    {"After " CLEAR ", no roll fails\\.", none_fail_after},
    {"The (?:difference lies further ahead|reason lies further ahead: see the coach)\\.",
     lies_ahead},
    {"The difference lies (?:further ahead, spread over many rolls|in what the good rolls "
     "leave)\\.",
     spread_out},
    {"Say the next rolls? (?:is|are) (\\d+)(?:(?:,| and) (\\d+))?(?: and (\\d+))?\\.", suppose},
    {"Starting with " CLEAR ", the best play then leaves " LIST
     ", where (\\d+) rolls? in (\\d+) fails?\\.",
     fails_later},
    {"Starting with " CLEAR ", the best play then leaves " LIST ", for a score of (\\d+)\\.",
     scores_later},
    {"If the next roll fails, the score is (\\d+) after " CLEAR ", but (\\d+) after " CLEAR "\\.",
     scores_now},
    {"If (\\d+) is rolled next, (\\d+) rolls? in 36 fails? after that, against (\\d+) if you start "
     "with " CLEAR "\\.",
     hint_ahead},
    {"For a start, a roll of (\\d+) can be cleared after " CLEAR ", but not after " CLEAR "\\.",
     only_one_takes},
    {"After " CLEAR ", a double (\\d) is insured, and you roll again\\. After " CLEAR
     " you have to clear it, and are left with " LIST "\\.",
     forced_double},
    {"If you roll (\\d+) next, your chance is ([\\d.]+)%? after " CLEAR
     ", but ([\\d.]+)%? after " CLEAR "\\.",
     worth_after_roll},
    {"The odds are the same after " CLEAR " as after " CLEAR "\\.", same_odds},
    {"(?:The odds are the same after every clear|Rolling and passing are worth the same)\\.",
     all_the_same},
    {"A risky board suits the side that is likelier to win\\.", risk_suits},
    {"With one die, (\\d) rolls? in 6 fails?\\.", one_die},
    {"(?:With two dice, (\\d+) rolls? in 36 fails?|No roll of two dice fails)\\.", two_dice},
    {"A pass gives that risk to the other side\\.", passes_risk},
    {"(\\d) rolls? in 36 wins? at once\\.", wins_at_once},
    {"Insurance covers a bad roll\\.", is_covered},
    {"Only the roller can earn a marker, with a double\\.", earns_marker},
    {"It clears the board\\.", clears_board},
    {"It is the only way to make the total\\.", only_way},
};

/* Returns the length of the sentence at the start of `text`. */
static int check_sentence(Claims *claims, const char *text) {
  for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++) {
    Sentence *sentence = &sentences[i];
    if (sentence->regex == NULL)
      sentence->regex = g_regex_new(sentence->pattern, G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(sentence->regex, text, 0, &match))
      continue;
    g_auto(GStrv) words = g_match_info_fetch_all(match);
    sentence->check(claims, words);
    sentence->uses++;
    return (int)strlen(words[0]);
  }
  g_error("no check for: %s", text);
}

static void check_text(Claims claims, const char *text) {
  g_autofree char *bare = rk_format_without_marks(text);
  g_autoptr(GString) plain = g_string_new(bare);
  g_string_replace(plain, "\u00a0", " ", 0);
  g_assert_cmpuint(plain->len, >, 0);
  for (const char *rest = plain->str; *rest != '\0'; rest += strspn(rest, " \n"))
    rest += check_sentence(&claims, rest);
  /* The last two figures are the reason, so they have to speak for the best choice. */
  if (claims.n_counts >= 2 && !rk_values_tie(claims.advice.value, claims.advice.choices[1].value))
    g_assert_cmpfloat(claims.counts[claims.n_counts - 2], <, claims.counts[claims.n_counts - 1]);
}

static RkDiceAdvice advise(const RkDiceTerms *terms, RkTiles tiles, int owed) {
  if (terms->contest != RK_CONTEST_DUEL || owed > 0)
    return rk_terms_advise(terms, tiles, owed);
  const RkDuelOdds odds = rk_duel_odds(rk_terms_duel(terms, tiles));
  RkDiceAdvice advice = {RK_MEASURE_WIN_CHANCE};
  rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_ROLL, 0, odds.if_i_roll});
  rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_PASS, 0, odds.if_they_roll});
  return advice;
}

static void check_position(const RkDiceTerms *terms, RkTiles tiles, int owed) {
  const Claims claims = {*terms, tiles, advise(terms, tiles, owed)};
  const RkBrief brief = {claims.advice, {tiles}, *terms};
  g_autofree char *hint = rk_brief_hint(&brief, 0);
  check_text(claims, hint);
  for (int i = 1; i < claims.advice.n_choices && owed > 0; i++) {
    const RkClearReason reason =
        rk_reason_compare(terms, tiles, &claims.advice, claims.advice.choices[i].tiles);
    g_autoptr(GString) text = g_string_new("");
    g_assert_cmpuint(reason.clears[1], ==, claims.advice.choices[i].tiles);
    rk_tell_clear_reason(text, &reason, TRUE);
    check_text(claims, text->str);
  }
}

static RkDiceTerms draw_terms(RkRng *rng, const RkBoxStakes *stakes) {
  RkDiceTerms terms = {(RkContest)rk_rng_below(rng, 3)};
  if (terms.contest == RK_CONTEST_BOX) {
    terms.one_die = (RkOneDie)rk_rng_below(rng, RK_N_ONE_DIE_RULES);
    terms.goal = (RkBoxGoal)rk_rng_below(rng, RK_BOX_SHUT + 1);
    terms.shares = terms.goal == RK_BOX_DIGITS && rk_rng_below(rng, 2) == 0 ? stakes->shares : NULL;
    return terms;
  }
  terms.insured = rk_rng_below(rng, 3) > 0;
  terms.markers = terms.insured ? (int)rk_rng_below(rng, 2) : 0;
  terms.their_markers = terms.insured ? (int)rk_rng_below(rng, 2) : 0;
  terms.skill = 0.25 * rk_rng_between(rng, 1, 3);
  return terms;
}

static void test_sentences_are_true(void) {
  const RkTiles all = rk_tiles_up_to(RK_BOARD_TILES);
  const RkBoxPosition first = {RK_BOARD_TILES, .scoring = RK_BOX_DIGITS, .n_players = 2,
                               .n_rounds = 1, .first_tiles = all};
  RkBoxStakes *stakes = rk_box_stakes_new(&first, all);
  RkRng rng = {15};
  for (int i = 0; i < (g_test_thorough() ? 200000 : 6000); i++) {
    const RkDiceTerms terms = draw_terms(&rng, stakes);
    const RkTiles tiles = 2 + rk_rng_below(&rng, all - 1);
    const int total = rk_rng_between(&rng, 2, RK_MAX_ROLL);
    check_position(&terms, tiles, can_make(tiles, total) ? total : 0);
  }
  free(stakes);
  for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++) {
    g_test_message("%5d %s", sentences[i].uses, sentences[i].pattern);
    g_assert_cmpint(sentences[i].uses, >, 0);
    g_clear_pointer(&sentences[i].regex, g_regex_unref);
  }
}

static void test_highest_tiles_can_be_wrong(void) {
  const RkDiceTerms terms = {RK_CONTEST_SOLO, .insured = true};
  const RkTiles tiles = tiles_in("1 2 4 5 8 9");
  const RkDiceAdvice advice = rk_terms_advise(&terms, tiles, 12);
  const RkClearReason reason = rk_reason_compare(&terms, tiles, &advice, tiles_in("1 2 9"));
  g_assert_cmpint(reason.why, ==, RK_WHY_SAFER);
  g_assert_cmpuint(reason.clears[0], ==, tiles_in("4 8"));
  g_assert_cmpint(rk_outlook_count(reason.left[0], RK_FATE_FAILS), ==, 2);
  g_assert_cmpint(rk_outlook_count(reason.left[1], RK_FATE_FAILS), ==, 16);
}

static void test_bad_double_insures_itself(void) {
  RkBigRound round = {RK_ERA_1978, {tiles_in("4-9")}};
  RkGridFigure figure;
  rk_grid_figure_init(&figure, (RkOutlook){round.rack.tiles, 2, true});
  g_assert_cmpstr(figure.description, ==, "33 rolls fit, 1 insured double, 2 rolls fail");
  g_assert_cmpint(rk_big_round_risk(&round), ==, 2);
  round.era = RK_ERA_1974;
  g_assert_cmpint(rk_big_round_risk(&round), ==, 3);
  const RkShowPosition show = {.phase = RK_SHOW_ROLL, .board.era = RK_ERA_1987, .rack = round.rack};
  g_assert_cmpint(rk_show_risk(&show), ==, 2);
  rk_grid_figure_init(&figure, (RkOutlook){tiles_in("1 3"), 1});
  g_assert_cmpstr(figure.description, ==, "2 rolls fit, 1 clears it all, 3 rolls fail");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reasons/sentences-are-true", test_sentences_are_true);
  g_test_add_func("/reasons/highest-tiles-can-be-wrong", test_highest_tiles_can_be_wrong);
  g_test_add_func("/reasons/bad-double-insures-itself", test_bad_double_insures_itself);
  return rk_test_run_in_app();
}
