/* profile_format.c - the bytes of the profile file; doc/formats.md describes them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/profile_format.h"

#include "base/memory.h"
#include "profile/profile.h"

#include <limits.h>

/* Anything new to earn raises the version, as does a new layout of a creature. */
static const struct seal seal = {"profile", 1};
enum { CREATURE_RULES_VERSION = 2 };
/* Room for nearly half a million runs. */
enum { FILE_BYTES_MAX = 16 << 20 };

static void run_codec(struct codec *codec, struct profile_run *run) {
    codec_u64(codec, &run->id);
    codec_u64(codec, &run->seed);
    codec_i64(codec, &run->started_at_ms, 0, INT64_MAX);
    codec_i64(codec, &run->commands, 0, INT64_MAX);
    codec_u8(codec, &run->result, 0, RESULT_LOST);
    codec_bool(codec, &run->daily);
}

static void runs_codec(struct codec *codec, struct profile *profile) {
    /* A forged count gets no more memory than the bytes that follow could fill. */
    int most = codec_is_reading(codec) ? (int)(codec->left / sizeof(uint64_t)) : profile->run_count;
    codec_int(codec, &profile->run_count, 0, most);
    if (codec_is_reading(codec))
        profile->runs = memory_zeroed((size_t)profile->run_count, sizeof *profile->runs);
    for (int i = 0; i < profile->run_count; i++)
        run_codec(codec, &profile->runs[i]);
}

static void champions_codec(struct codec *codec, struct profile *profile) {
    codec_int(codec, &profile->champion_count, 0, CHAMPIONS_MAX);
    if (codec_is_reading(codec))
        profile->champions =
            memory_zeroed((size_t)profile->champion_count, sizeof *profile->champions);
    for (int i = 0; i < profile->champion_count; i++) {
        struct champion *champion = &profile->champions[i];
        codec_int(codec, &champion->run, 1, profile->run_count);
        codec_u64(codec, &champion->seed);
        codec_int(codec, &champion->party_count, 1, PARTY_MAX);
        for (int member = 0; member < champion->party_count; member++)
            creature_codec(codec, &champion->party[member]);
    }
}

static void profile_codec(struct codec *codec, struct profile *profile) {
    codec->version = CREATURE_RULES_VERSION;
    runs_codec(codec, profile);
    for (int species = 1; species < SPECIES_COUNT; species++)
        for (int entry = 0; entry < LIFETIME_ENTRIES; entry++)
            codec_int(codec, &profile->dex[species][entry], 0, profile->run_count);
    for (int rank = 1; rank <= RANK_MAX; rank++)
        codec_int(codec, &profile->ranks[rank], 0, profile->run_count);
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        codec_int(codec, &profile->achievements[i].best, 0, INT_MAX);
        codec_int(codec, &profile->achievements[i].run, 0, profile->run_count);
    }
    champions_codec(codec, profile);
    codec_u8(codec, &profile->choice.difficulty, 0, DIFFICULTY_COUNT - 1);
    variant_codec(codec, &profile->choice.variant);
}

static enum seal_reading read_profile(struct bytes *file, void *profile) {
    struct sealed_body body;
    enum seal_reading reading = seal_open(seal, file, &body);
    if (reading != SEAL_SOUND)
        return reading;
    struct codec codec = codec_reader(body.data, body.length);
    profile_codec(&codec, profile);
    if (codec_require(&codec, codec.left == 0))
        return SEAL_SOUND;
    profile_free(profile);
    return SEAL_DAMAGED;
}

static void write_profile(const void *contents, struct bytes *out) {
    struct profile profile = *(const struct profile *)contents;
    seal_begin(seal, out);
    struct codec codec = codec_writer(out);
    profile_codec(&codec, &profile);
    seal_end(out);
}

const struct kept_format profile_format = {FILE_BYTES_MAX, read_profile, write_profile};
