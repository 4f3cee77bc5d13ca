#include "synth/noises.h"

#include <math.h>

#define HALF_TURN 3.141592653589793
#define N_MODES 4
#define CONTACT_SECONDS 0.006

/* A thing that is struck rings in a few modes, after a short noise of contact. */
typedef struct {
  RkRing modes[N_MODES];
  double contact_pitch, contact_level;
} Thing;

static const Thing die = {
    {{1900, 0.006, 0.7}, {2750, 0.005, 1}, {3900, 0.004, 0.6}, {5300, 0.002, 0.3}}, 3500, 1.2};
static const Thing felt_table = {
    {{240, 0.014, 0.5}, {470, 0.016, 0.7}, {830, 0.016, 0.9}, {1450, 0.011, 0.6}}, 1500, 1};
static const Thing tile = {
    {{410, 0.018, 0.7}, {760, 0.015, 1}, {1290, 0.011, 0.7}, {2150, 0.006, 0.4}}, 2200, 1.2};
static const Thing chip = {
    {{980, 0.01, 1}, {1640, 0.008, 0.5}, {2500, 0.005, 0.25}, {3600, 0.003, 0.1}}, 2000, 0.6};
static const Thing peg = {
    {{620, 0.009, 0.5}, {1480, 0.012, 1}, {2350, 0.006, 0.6}, {3700, 0.003, 0.3}}, 3000, 0.8};
static const Thing key_peg = {
    {{1250, 0.006, 0.3}, {2300, 0.008, 1}, {3450, 0.005, 0.5}, {4900, 0.003, 0.2}}, 4000, 0.6};
static const Thing coin = {
    {{2700, 0.06, 1}, {4650, 0.045, 0.7}, {6250, 0.03, 0.4}, {8200, 0.02, 0.15}}, 5000, 0.8};
static const Thing pan = {
    {{520, 0.07, 0.8}, {1190, 0.06, 1}, {2080, 0.04, 0.5}, {3170, 0.025, 0.25}}, 1800, 1.5};
static const Thing link = {
    {{2150, 0.022, 1}, {3380, 0.018, 0.7}, {4720, 0.012, 0.4}, {6100, 0.008, 0.2}}, 4500, 0.5};
static const Thing end_stop = {
    {{330, 0.04, 1}, {715, 0.05, 0.9}, {1370, 0.03, 0.8}, {2460, 0.02, 0.5}}, 1500, 2.5};
static const Thing pivot = {
    {{540, 0.005, 0.8}, {930, 0.005, 1}, {1510, 0.004, 0.6}, {2400, 0.002, 0.25}}, 1500, 0.2};
static const Thing tick = {
    {{1320, 0.011, 1}, {2240, 0.007, 0.5}, {3500, 0.004, 0.3}, {4800, 0.002, 0.15}}, 3500, 0.6};
static const Thing tock = {
    {{990, 0.012, 1}, {1680, 0.008, 0.5}, {2630, 0.004, 0.3}, {3600, 0.002, 0.15}}, 2600, 0.6};

/* `value`, give or take that share of it. */
static double about(double value, double share, RkRng *rng) {
  return value * (1 + share * rk_rng_between(rng, -1000, 1000) / 1000);
}

/* The same kind of thing, in a slightly different size. */
static Thing one_like(const Thing *kind, double share, RkRng *rng) {
  Thing thing = *kind;
  const double tuning = about(1, share, rng);
  for (int i = 0; i < N_MODES; i++)
    thing.modes[i].pitch *= about(tuning, share / 3, rng);
  return thing;
}

/* No two blows fall on the same spot, so each shares its force among the modes differently. */
static void strike(RkWave *wave, const Thing *thing, double start, double force, RkRng *rng) {
  for (int i = 0; i < N_MODES; i++) {
    RkRing ring = thing->modes[i];
    ring.level *= about(force, 0.3, rng);
    rk_wave_add_ring(wave, start, ring);
  }
  const RkHiss contact = {thing->contact_pitch, thing->contact_pitch, CONTACT_SECONDS / 10,
                          CONTACT_SECONDS, force * thing->contact_level};
  rk_wave_add_hiss(wave, start, contact, rng);
}

static void strike_one_like(RkWave *wave, const Thing *kind, double start, double force,
                            RkRng *rng) {
  const Thing thing = one_like(kind, 0.06, rng);
  strike(wave, &thing, start, force, rng);
}

/* Each hop is shorter and softer than the one before. */
static void drop(RkWave *wave, const Thing *kind, double first_hop, int n_blows, RkRng *rng) {
  const Thing thing = one_like(kind, 0.06, rng);
  double time = 0;
  double hop = about(first_hop, 0.15, rng);
  for (int i = 0; i < n_blows; i++) {
    strike(wave, &thing, time, pow(0.45, i), rng);
    time += hop;
    hop /= 2;
  }
}

void rk_add_rattle(RkWave *wave, RkRng *rng) {
  for (int i = 0; i < 9; i++) {
    const double start = i == 0 ? 0 : 0.024 * i + about(0.009, 1, rng);
    strike_one_like(wave, &die, start, about(0.75, 0.3, rng), rng);
  }
}

static void hit_table(RkWave *wave, double start, double force, RkRng *rng) {
  strike_one_like(wave, &felt_table, start, force, rng);
  strike_one_like(wave, &die, start + 0.002, force * 0.3, rng);
}

void rk_add_bounce(RkWave *wave, RkRng *rng) {
  hit_table(wave, 0, 1, rng);
}

void rk_add_landing(RkWave *wave, RkRng *rng) {
  hit_table(wave, 0, 1, rng);
  strike_one_like(wave, &die, about(0.025, 0.3, rng), 0.6, rng);
  hit_table(wave, about(0.055, 0.15, rng), 0.7, rng);
  hit_table(wave, about(0.1, 0.1, rng), 0.4, rng);
  hit_table(wave, about(0.13, 0.05, rng), 0.2, rng);
}

void rk_add_flip(RkWave *wave, RkRng *rng) {
  drop(wave, &tile, 0.04, 3, rng);
}

void rk_add_tap(RkWave *wave, RkRng *rng) {
  strike_one_like(wave, &chip, 0, 1, rng);
}

/* It touches the rim of its hole, and then the bottom. */
void rk_add_peg(RkWave *wave, RkRng *rng) {
  strike_one_like(wave, &key_peg, 0, 0.4, rng);
  strike_one_like(wave, &peg, about(0.016, 0.25, rng), 1, rng);
}

void rk_add_key_peg(RkWave *wave, RkRng *rng) {
  drop(wave, &key_peg, 0.07, 3, rng);
}

void rk_add_clink(RkWave *wave, RkRng *rng) {
  strike_one_like(wave, &coin, 0, 1, rng);
  strike_one_like(wave, &coin, about(0.045, 0.4, rng), 0.6, rng);
}

/* A coin that turns over is heard to come and go, as two close pitches beat. */
void rk_add_spin(RkWave *wave, RkRng *rng) {
  const Thing thing = one_like(&coin, 0.04, rng);
  const double turns_a_second = about(17, 0.15, rng);
  strike_one_like(wave, &chip, 0, 0.8, rng);
  for (int i = 0; i < N_MODES; i++) {
    RkRing ring = thing.modes[i];
    ring.decay *= 3;
    ring.level /= 2;
    rk_wave_add_ring(wave, 0, ring);
    ring.pitch += turns_a_second;
    rk_wave_add_ring(wave, 0, ring);
  }
}

void rk_add_weight(RkWave *wave, RkRng *rng) {
  strike_one_like(wave, &felt_table, 0, 1, rng);
  drop(wave, &pan, 0.035, 2, rng);
}

/* A pivot sticks and slips, and slips the more often the faster the beam turns. */
void rk_add_creak(RkWave *wave, RkRng *rng) {
  const Thing thing = one_like(&pivot, 0.08, rng);
  const double seconds = about(0.42, 0.08, rng);
  const double most_slips_a_second = about(120, 0.2, rng);
  double time = 0;
  while (time < seconds) {
    const double speed = sin(HALF_TURN * time / seconds);
    strike(wave, &thing, time, 0.25 + 0.75 * speed, rng);
    time += about(1 / (most_slips_a_second * (0.3 + 0.7 * speed)), 0.06, rng);
  }
}

void rk_add_settling(RkWave *wave, RkRng *rng) {
  strike_one_like(wave, &felt_table, 0, 1, rng);
  for (int i = 0; i < 5; i++)
    strike_one_like(wave, &link, 0.045 * i + about(0.012, 0.8, rng), 0.5 * pow(0.7, i), rng);
}

void rk_add_clank(RkWave *wave, RkRng *rng) {
  drop(wave, &end_stop, 0.09, 2, rng);
}

void rk_add_pop(RkWave *wave, RkRng *rng) {
  static const RkTimbre cavity = {{1, 0.2}, .attack = 0.001, .release = 0.02, .decay = 0.016};
  rk_wave_add_note(wave, (RkNote){0, 0.08, about(520, 0.15, rng), .bend = 1.6}, &cavity);
  rk_wave_add_hiss(wave, 0, (RkHiss){2400, 1200, 0.0005, 0.025, 1.5}, rng);
}

void rk_add_slide(RkWave *wave, RkRng *rng) {
  const RkHiss hiss = {about(700, 0.15, rng), about(2000, 0.15, rng), 0.08, 0.17, 1};
  rk_wave_add_hiss(wave, 0, hiss, rng);
}

void rk_add_pencil(RkWave *wave, RkRng *rng) {
  const double pitch = about(2100, 0.12, rng);
  const double second_stroke = about(0.085, 0.1, rng);
  rk_wave_add_hiss(wave, 0, (RkHiss){pitch, pitch * 1.3, 0.012, 0.055, 1}, rng);
  rk_wave_add_hiss(wave, second_stroke, (RkHiss){pitch * 1.2, pitch * 0.9, 0.012, 0.06, 0.8}, rng);
}

void rk_add_tick(RkWave *wave, RkRng *rng) {
  strike(wave, &tick, 0, 1, rng);
}

void rk_add_tock(RkWave *wave, RkRng *rng) {
  strike(wave, &tock, 0, 1, rng);
}
