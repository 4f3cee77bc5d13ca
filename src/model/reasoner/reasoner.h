/* Reasons from the rows to the secret, by the easiest step each time. It never sees the secret.
 * docs/reasoning.md has the ideas, and how hard each counts as. */
#pragma once

#include "model/reasoner/proof.h"

/* The next step for someone who knows these facts, of which it believes only those that do follow
 * from the rows. The proof is empty if nothing more of note follows, or if no code fits. */
RkProof rk_reason_next(const RkCodePosition *position, const RkFact *facts, int n_facts);

/* Step after step, until all that is certain of each digit and each place has been said. */
RkProof rk_reason_all(const RkCodePosition *position);

/* Only those steps that lead to the one code that fits. It is rk_reason_all() if there are more. */
RkProof rk_reason_solution(const RkCodePosition *position);

/* Whether the ideas up to `hardest` lead to `secret`, which has to fit. With RK_IDEA_SUPPOSE, they
 * may make one supposition in all. */
bool rk_reason_finds(const RkCodePosition *position, RkCode secret, RkIdea hardest);

/* The level of a step, and the rows that it rests on. `rows` has an entry for each clue. */
RkReasonLevel rk_step_level(const RkProof *proof, int first);
void rk_step_find_rows(const RkProof *proof, int first, const RkCodePosition *position, bool *rows);

#define RK_MAX_LINK_FACTS 20

/* What a link concludes. A step's facts are those of its last link. Returns how many. */
int rk_link_facts(const RkLink *link, RkFact facts[RK_MAX_LINK_FACTS]);
