/* face.c - eyes and a mouth, which are too small to be painted except pixel by pixel. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/face.h"

#include "base/arith.h"

#include <string.h>

enum { PUPIL = 16, GLINT = 231, TONGUE = 204 };

/* Each is rows that end with a slash: # a pupil, o white, - a line, t a tongue. */
static const struct size {
    int least_radius; /* of the head, in subpixels */
    const char *faces[EYES_COUNT], *mouths[EYES_COUNT];
} sizes[] = {
    {0, {"# #/# #/", "#o #o/", "   /- -/"}, {"", "", ""}},
    {58, {"o#  o#/##  ##/", "--  --/#o  #o/", "      /--  --/"}, {"/  --/", "/  --/", "/  --/"}},
    {92,
     {"o#   o#/##   ##/##   ##/", "--    --/ #o  #o/ #o  #o/", "       /       /--   --/"},
     {"/  ---/   t/", "/ -----/  o o/", "/   -/"}},
    {136,
     {" ##     ## /#o##   #o##/####   ####/ ##     ## /",
      "--       --/o#--   --oo/o##o   ##oo/ ##o   ##o /", "           //-  -   -  -/ --     --/"},
     {"/   -   -/    ---/     t/", "/  -------/   o   o/", "/    ---/"}},
};

/* Returns the row below. */
static int stamp(struct pixmap *pixmap, const char *rows, struct point corner, int32_t line) {
    struct point at = corner;
    for (; *rows; rows++, at.x++)
        if (*rows == '/')
            at = (struct point){corner.x - 1, at.y + 1};
        else if (*rows != ' ' && pixmap_at(pixmap, at.x, at.y) != PIXEL_CLEAR)
            pixmap_put(pixmap, at.x, at.y,
                       *rows == '#'   ? PUPIL
                       : *rows == 'o' ? GLINT
                       : *rows == 't' ? TONGUE
                                      : line);
    return at.y;
}

void face_paint(struct pixmap *pixmap, struct face face, struct joint head) {
    const struct size *size = &sizes[COUNT_OF(sizes) - 1];
    while (head.radius < size->least_radius)
        size--;
    const char *eyes = size->faces[face.eyes];
    struct joint brow = joint_placed((struct joint){-22, 26, 0}, head);
    struct point corner = {(brow.x - SUBPIXELS * ((int)strcspn(eyes, "/") - 1) / 2) / SUBPIXELS,
                           pixmap->height - 1 - brow.y / SUBPIXELS};
    corner.y = stamp(pixmap, eyes, corner, face.line_colour);
    if (face.has_mouth)
        stamp(pixmap, size->mouths[face.eyes], corner, face.line_colour);
}
