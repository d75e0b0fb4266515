#include "game/scramble/flight/shared_course.h"

#include <mutex>

namespace sortie::flight {

std::shared_ptr<const scramble::Course> sharedCourseOf(std::shared_ptr<const Level> level) {
    static std::mutex mutex;
    static std::weak_ptr<const scramble::Course> latest;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const scramble::Course> course = latest.lock();
    if (!course || course->level != level)
        latest = course = std::make_shared<const scramble::Course>(std::move(level));
    return course;
}

} // namespace sortie::flight
