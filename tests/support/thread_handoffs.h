#pragma once

namespace sortie::test {

/// Debian's Qt is not built for the thread sanitizer, which therefore takes every job given to a thread pool, and every
/// queued call, for a race. This tells it of those hand-offs. In other builds it does nothing.
void showHandoffsToThreadSanitizer();

} // namespace sortie::test
