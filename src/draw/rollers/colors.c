#include "draw/rollers/colors.h"

#define MATERIAL(top, bottom, edge, ink)                                                           \
  { RK_RGB(top), RK_RGB(bottom), RK_RGB(edge), RK_RGB(ink) }

static const RkMaterial materials[RK_N_MATERIALS] = {
    [RK_MATERIAL_IVORY] = MATERIAL(0xfffef8, 0xf0e4c8, 0xb5a079, 0x1f1650),
    [RK_MATERIAL_DULL] = MATERIAL(0x4c4680, 0x3d3770, 0x282353, 0xcbc7e8),
    [RK_MATERIAL_GOLD] = MATERIAL(0xffe694, 0xf6ae2d, 0xa96c0c, 0x2b1a04),
    [RK_MATERIAL_SOCKET] = MATERIAL(0x120d36, 0x1b1549, 0x2f2870, 0xffffff),
    [RK_MATERIAL_PANEL] = MATERIAL(0x342a7a, 0x211a56, 0x5549a8, 0xffffff),
    [RK_MATERIAL_RED] = MATERIAL(0xb01e22, 0x8c1118, 0xff8a65, 0xffffff),
    [RK_MATERIAL_GREEN] = MATERIAL(0x177f4b, 0x0f6239, 0x6fe3a4, 0xffffff),
    [RK_MATERIAL_BLUE] = MATERIAL(0x2a62d0, 0x1a449e, 0x8db8ff, 0xffffff),
    [RK_MATERIAL_FELT] = MATERIAL(0x0f6c4a, 0x0a4d36, 0x052e20, 0xffffff),
    [RK_MATERIAL_MAPLE] = MATERIAL(0xfbe9c4, 0xe9c88e, 0xa87b42, 0x3a2009),
    [RK_MATERIAL_DULL_MAPLE] = MATERIAL(0x7a5a39, 0x684a2c, 0x46301a, 0xf6e7cd),
    [RK_MATERIAL_WALNUT] = MATERIAL(0x8a5629, 0x5f3617, 0x38200c, 0xffffff),
};

RkMaterial rk_material(const RkPalette *palette, RkMaterialName name) {
  RkMaterial material = materials[name];
  if (palette->high_contrast) {
    const bool has_light_ink = material.ink.green > 0.5;
    material.top = material.bottom = has_light_ink
                                         ? rk_color_shade(material.bottom, -0.35)
                                         : rk_color_mix(material.top, material.bottom, 0.3);
    material.ink = rk_rgb(has_light_ink ? 0xffffff : 0x000000);
    material.edge = has_light_ink ? rk_color_shade(material.edge, 0.55) : material.edge;
  }
  return material;
}

RkColor rk_gold_ink(void) {
  return rk_rgb(0xffdc73);
}

RkColor rk_soft_ink(const RkPalette *palette) {
  return rk_rgb(palette->high_contrast ? 0xffffff : 0xe0dcf7);
}

RkColor rk_hint_color(void) {
  return rk_rgb(0x4fd8ff);
}
