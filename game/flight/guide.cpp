#include "guide.h"

namespace sortie::flight {

Guide::Guide(const scramble::Course& course, std::optional<Cell> base, Cancel cancel)
    : m_course(course), m_firstGoalX(course.rightEdge()), m_atBlock(course.rightEdge() / blockWidth + 2) {
    if (base) {
        m_firing.emplace(course.terrain, objectBox(Glyph::Base, *base));
        m_firstGoalX = FiringPlaces::firstX(objectBox(Glyph::Base, *base));
    }
    std::vector<ShipStates> states;
    for (int block = static_cast<int>(m_atBlock.size()) - 2; block > 0 && !cancel.requested(); --block) {
        fill(block, states);
        m_atBlock[block] = states.front();
    }
}

void Guide::fill(int block, std::vector<ShipStates>& states) const {
    const Places clear = clearInBlock(m_course.terrain, block);
    states.resize(blockTicks + 1);
    states.back() = block + 1 < std::ssize(m_atBlock) ? m_atBlock[block + 1] : ShipStates();
    for (int tick = blockTicks; tick >= 0; --tick) {
        const int camera = block * blockWidth + tick * scramble::cameraSpeed;
        if (tick < blockTicks)
            states[tick].precede(states[tick + 1], &clear[camera]);
        for (int offset = scramble::maxOffset; offset >= 0 && camera + offset >= m_firstGoalX; offset -= grain) {
            const int x = camera + offset;
            states[tick].add(offset, m_firing ? clear[x] & m_firing->at(x, offset) : clear[x]);
        }
    }
}

const ShipStates& GuideReader::at(const Guide& guide, int camera) {
    if (m_guide != &guide || camera < m_firstCamera || camera >= m_firstCamera + blockWidth) {
        m_guide = &guide;
        m_firstCamera = camera / blockWidth * blockWidth;
        guide.fill(camera / blockWidth, m_states);
    }
    return m_states[(camera - m_firstCamera) / scramble::cameraSpeed];
}

} // namespace sortie::flight
