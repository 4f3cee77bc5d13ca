#include "draw/rollers/stage.h"

#include <math.h>

#include "draw/backdrop.h"
#include "draw/rollers/drafting.h"
#include "draw/rollers/marquee.h"
#include "draw/rollers/quiz-picture.h"
#include "draw/rollers/tray.h"
#include "draw/rollers/trim.h"

typedef struct {
  double unit; /* a pixel of the design, which is 510 high when wide */
  double border;
  RkRect marquee;
  RkRect podiums[RK_N_SIDES];
  RkRect ladder;
  RkRect tray;
  double header; /* the height of the plaques */
  double floor;  /* where the pedestals stand; 0 without them */
} Layout;

/* The podiums stand on either side of the tiles. */
static Layout wide_layout(double width, double height) {
  const double u = fmin(width / 660, height / 510);
  const double x = width / 2;
  const double top = (height - 510 * u) / 2;
  const double frame = fmin(420 * u, width - 304 * u);
  const double wing = (width - frame) / 2;
  const double podium = fmin(176 * u, wing - 26 * u);
  const double offset = frame / 2 + fmin(wing / 2, podium / 2 + 44 * u);
  const double middle = top + 196 * u;
  return (Layout){
      .unit = u,
      .border = 18 * u,
      .header = 60 * u,
      .floor = top + 384 * u,
      .marquee = {x - frame / 2, top + 12 * u, frame, 364 * u},
      .podiums = {rk_rect_around(x - offset, middle, podium, 208 * u),
                  rk_rect_around(x + offset, middle, podium, 208 * u)},
      .ladder = rk_rect_around(x + offset, top + 184 * u, podium, 296 * u),
      .tray = rk_rect_around(x, top + 444 * u, fmin(600 * u, width - 48 * u), 114 * u),
  };
}

/* The podiums lie above them. */
static Layout tall_layout(double width, double height) {
  const double scale = fmin(width / 340, height / 350);
  const double u = fmin(scale, pow(scale, 0.7)); /* most of any spare room goes to the tiles */
  const double inner = fmin(width - 12 * u, 460 * u);
  const double rest = 134 * u;
  const double frame = fmin(height - rest - 22 * u, inner * 1.02);
  const double gap = fmin(20 * u, (height - frame - rest) / 4);
  const RkRect strip = {(width - inner) / 2, (height - frame - rest) / 2 - gap, inner, 50 * u};
  Layout layout = {
      .unit = u * 0.6,
      .border = 10 * u,
      .header = fmax(38 * u, frame * 0.17),
      .marquee = {strip.x, strip.y + strip.height + gap, inner, frame},
      .podiums = {rk_rect_column(strip, 0, 2, 8 * u), rk_rect_column(strip, 1, 2, 8 * u)},
      .tray = {strip.x, strip.y + strip.height + frame + 2 * gap, inner, rest - strip.height},
  };
  layout.ladder = rk_rect_inset(layout.podiums[1], 4 * u, 4 * u);
  return layout;
}

static void add_tiles(RkCanvas *canvas, const RkStageScene *scene, RkRect rect, double gap) {
  for (int i = 0; i < RK_BOARD_TILES; i++) {
    const int number = scene->layout[i] != 0 ? scene->layout[i] : i + 1;
    const RkRect row = rk_rect_row(rect, i / RK_COLUMNS, RK_ROWS, gap);
    rk_compose_tile(canvas, &scene->rack, number,
                    rk_rect_column(row, i % RK_COLUMNS, RK_COLUMNS, gap),
                    scene->tile_prizes[number]);
  }
}

static void paint_blueprint(cairo_t *cr, double width, double height, const RkPalette *palette,
                            const void *data) {
  rk_paint_blueprint(cr, width, height, palette);
}

static void add_wall(RkCanvas *canvas, const RkStageScene *scene, RkRect marquee) {
  if (scene->rack.is_set_up)
    rk_backdrop_add(canvas, rk_canvas_bounds(canvas), paint_blueprint, NULL, 0);
  else
    rk_compose_studio(canvas, marquee, marquee.y + marquee.height * 0.94);
}

/* A machine stands on its podium, or beside one that lies flat. Returns what is left for that. */
static RkRect add_machine(RkCanvas *canvas, const RkSeasonScene *season, const Layout *layout) {
  RkRect podium = layout->podiums[RK_SIDE_RIVAL];
  const bool is_upright = layout->floor > 0;
  const double size = is_upright ? 88 * layout->unit : podium.height * 0.86;
  if (!is_upright)
    podium.width -= size * 1.08;
  rk_compose_machine(
      canvas, season->machine, season->face,
      is_upright ? (RkRect){rk_rect_center_x(podium) - size / 2, podium.y - size, size, size}
                 : rk_rect_around(podium.x + podium.width + size * 0.58, rk_rect_center_y(podium),
                                  size, size));
  return podium;
}

/* What stands on either side of the tiles. */
static void add_wings(RkCanvas *canvas, const RkStageScene *scene, const Layout *layout) {
  const bool has_ladder = scene->ladder.rungs[0] != NULL && !scene->season.has_trophy;
  for (int side = 0; side < RK_N_SIDES && layout->floor > 0; side++) {
    const RkRect above = side == 1 && has_ladder ? rk_rect_part(layout->ladder, 0.1, 0, 0.9, 1)
                                                 : layout->podiums[side];
    const double top = above.y + above.height - 4 * layout->unit;
    rk_compose_pedestal(canvas, (RkRect){above.x, top, above.width, layout->floor - top});
  }
  rk_compose_podium(canvas, &scene->rack, &scene->podiums[0], 0, layout->podiums[0]);
  if (scene->season.has_trophy)
    rk_compose_trophy(canvas, scene->season.trophy_left, layout->podiums[1]);
  else if (has_ladder)
    rk_compose_ladder(canvas, &scene->ladder, layout->ladder);
  else
    rk_compose_podium(canvas, &scene->rack, &scene->podiums[1], 1,
                      scene->season.has_machine ? add_machine(canvas, &scene->season, layout)
                                                : layout->podiums[1]);
}

void rk_compose_stage(RkCanvas *canvas, const RkStageScene *scene) {
  const Layout layout = canvas->width >= 500 && canvas->width > canvas->height * 1.12
                            ? wide_layout(canvas->width, canvas->height)
                            : tall_layout(canvas->width, canvas->height);
  const double gap = 8 * layout.unit;
  add_wall(canvas, scene, layout.marquee);
  const RkRect inside = rk_rect_inset(rk_compose_marquee(canvas, layout.marquee, layout.border,
                                                         scene->rack.mood, scene->chase_left),
                                      gap, gap);
  const double header = layout.header;
  const RkRect tiles = {inside.x, inside.y + header + gap, inside.width,
                        inside.height - header - gap};

  add_wings(canvas, scene, &layout);
  const guint before_plaques = canvas->layers->len;
  rk_compose_plaques(canvas, scene->plaques, scene->n_plaques,
                     (RkRect){inside.x, inside.y, inside.width, header}, gap);
  const guint before_tiles = canvas->layers->len;
  add_tiles(canvas, scene, tiles, gap);
  if (scene->rack.standing == 0 && scene->rack.mood == RK_MOOD_JOY &&
      scene->banner.entry_left < 1) {
    g_array_set_size(canvas->layers, before_tiles); /* the rays hide them; their spots stay */
    rk_compose_rays(canvas, tiles);
  }
  if (scene->season.introduction != NULL || scene->quiz.picture != NULL)
    g_array_set_size(canvas->layers, before_plaques);
  if (scene->season.introduction != NULL)
    rk_compose_season_ladder(canvas, &scene->season, inside);
  else if (scene->quiz.picture != NULL)
    rk_compose_quiz_picture(canvas, &scene->quiz, inside);

  const RkRect felt = rk_compose_tray(canvas, layout.tray);
  /* Under an answered card, keys already reach the dice, but a late click does not. */
  if (scene->quiz.question == NULL || scene->quiz.is_answered)
    rk_compose_throw(canvas, &scene->rack, felt, false);
  if (scene->quiz.question != NULL)
    rk_compose_quiz(canvas, &scene->quiz, scene->rack.hovered, layout.tray);
  if (scene->coin_left > 0)
    rk_compose_coin(canvas, 1 - scene->coin_left, layout.tray, layout.podiums[scene->coin_side]);
  if (scene->banner.title != NULL)
    rk_compose_banner(canvas, &scene->banner, tiles, layout.podiums[scene->banner.side]);
}

void rk_compose_stage_excerpt(RkCanvas *canvas, const RkStageScene *scene) {
  const RkRect all = rk_rect_inset(rk_canvas_bounds(canvas), 12, 14);
  const RkRect top = rk_rect_part(all, 0, 0.04, 1, 0.38);
  const RkRect bottom = rk_rect_part(all, 0, 0.5, 1, 1);
  rk_compose_studio(canvas, top, bottom.y + bottom.height / 3);
  if (scene->season.introduction != NULL) {
    rk_compose_season_ladder(canvas, &scene->season, all);
    return;
  }
  if (scene->podiums[0].name != NULL) {
    for (int side = 0; side < RK_N_SIDES; side++)
      rk_compose_podium(canvas, &scene->rack, &scene->podiums[side], side,
                        rk_rect_column(top, side, 2, 12));
  } else if (scene->n_plaques > 0) {
    rk_compose_plaques(canvas, scene->plaques, scene->n_plaques, top, 8);
  } else {
    for (int i = 0; i < RK_BOARD_TILES; i++)
      rk_compose_tile(canvas, &scene->rack, i + 1, rk_rect_column(top, i, RK_BOARD_TILES, 4),
                      (RkFoundPrize){0});
  }
  if (scene->quiz.question != NULL)
    rk_compose_quiz(canvas, &scene->quiz, RK_NO_SPOT, bottom);
  else
    rk_compose_throw(canvas, &scene->rack, rk_compose_tray(canvas, bottom), false);
}
