#include "worlds/field/scene/scene_listing.h"

#include "worlds/field/scene/scene_player.h"

static enum listing_progress progress_of_images(const struct scene_player *player, int32_t first,
                                                int32_t last)
{
    if (player->entity.state == SCENE_GATHERING || player->index < first)
        return LISTED_LATER;
    return player->entity.state == SCENE_PLAYING && player->index <= last ? LISTED_PRESENT
                                                                          : LISTED_PAST;
}

static enum listing_progress progress_of_action(const struct scene_player *player, int32_t number)
{
    if (number < player->actions_fired)
        return LISTED_PAST;
    return number == player->actions_fired && player->entity.state != SCENE_DONE ? LISTED_NEXT
                                                                                 : LISTED_LATER;
}

void scene_list(const struct sim *sim, const struct entity *entity, const struct listing_sink *sink)
{
    const struct scene_player *player = (const struct scene_player *)entity;
    const struct scene *scene = scene_played_by(field_of(sim), player);
    const struct animation *animation = scene->animations;
    int32_t number = 0;
    for (int32_t first = 0, last = 0; first < animation->length; first = ++last) {
        /* A run of one image is one row, up to the next action. */
        int32_t end = number < scene->action_count ? scene->actions[number].index : INT32_MAX;
        while (last < min32(end, animation->length - 1) && last + 1 != end &&
               animation->sequence[last + 1] == animation->sequence[first])
            last++;
        sink->add(sink->context,
                  &(struct listing_row){first, last, animation->sequence[first], NULL,
                                        progress_of_images(player, first, last)});
        for (; number < scene->action_count && scene->actions[number].index <= last; number++)
            sink->add(sink->context, &(struct listing_row){first, first, animation->sequence[first],
                                                           scene->actions[number].description,
                                                           progress_of_action(player, number)});
    }
}
