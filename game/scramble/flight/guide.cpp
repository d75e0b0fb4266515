#include "game/scramble/flight/guide.h"

#include "game/scramble/flight/course_ends.h"

namespace sortie::flight {

Guide::Guide(const scramble::Course& course, std::optional<Cell> base, Cancel cancel, int fromCamera)
    : m_course(course), m_firstGoalX(course.rightEdge()) {
    if (base && !isFlagship(course, *base)) {
        m_firing.emplace(course, objectBox(Glyph::Base, *base));
        m_firstGoalX = FiringPlaces::firstX(course.rules, objectBox(Glyph::Base, *base));
    }
    prepare(fromCamera / blockWidth, std::max(course.rightEdge(), fromCamera) / blockWidth, cancel);
}

Guide::Guide(const scramble::Course& course, Line line, Cancel cancel, int fromCamera)
    : m_course(course), m_firstGoalX(line.x) {
    prepare(fromCamera / blockWidth, std::max(line.x + scramble::cameraSpeed, fromCamera) / blockWidth, cancel);
}

Guide::Guide(const Guide& onward, const Box& target, int fromCamera)
    : m_course(onward.m_course), m_onward(&onward), m_firing(std::in_place, m_course, target),
      m_firstGoalX(FiringPlaces::firstX(m_course.rules, target)) {
    prepare(fromCamera / blockWidth, std::max(FiringPlaces::lastX(target), fromCamera) / blockWidth, {});
}

void Guide::prepare(int firstBlock, int lastBlock, Cancel cancel) {
    m_firstBlock = firstBlock;
    m_afterBlock.resize(lastBlock - firstBlock + 1, ShipStates(m_course.rules));
    std::vector<ShipStates> states;
    for (int block = lastBlock; block > firstBlock && !cancel.requested(); --block) {
        fill(block, states);
        m_afterBlock[block - 1 - firstBlock] = states.front();
    }
}

void Guide::fill(int block, std::vector<ShipStates>& states, int firstTick) const {
    const Places clear = clearInBlock(m_course, block);
    ShipStates onward(m_course.rules);
    states.resize(blockTicks + 1, onward);
    if (m_onward != nullptr)
        m_onward->fill(block, states, firstTick);
    states.back() = block - m_firstBlock < std::ssize(m_afterBlock) ? m_afterBlock[block - m_firstBlock] : onward;
    for (int tick = blockTicks - 1; tick >= firstTick; --tick) {
        const int camera = block * blockWidth + tick * scramble::cameraSpeed;
        if (m_onward != nullptr)
            onward = states[tick];
        const Heights* allowed = m_onward != nullptr ? &onward.at(0) : &clear[camera];
        states[tick].precede(states[tick + 1], allowed);
        for (int offset = m_course.rules.maxOffset; offset >= 0 && camera + offset >= m_firstGoalX; offset -= grain) {
            const Heights& heights = allowed[offset / grain];
            states[tick].add(offset, m_firing ? heights & m_firing->at(camera + offset, offset) : heights);
        }
    }
}

bool Guide::leadsOnAfter(int block, scramble::Ship ship) const {
    return block - m_firstBlock < std::ssize(m_afterBlock) && m_afterBlock[block - m_firstBlock].has(ship);
}

std::span<const ShipStates> GuideReader::after(const std::shared_ptr<const Guide>& guide, int camera, int ticks) {
    const int tick = camera % blockWidth / scramble::cameraSpeed;
    const bool sameBlock = m_guide == guide && m_block == camera / blockWidth;
    if (!sameBlock || tick < m_firstTick) {
        m_guide = guide;
        m_block = camera / blockWidth;
        m_firstTick = sameBlock ? 0 : tick;
        guide->fill(m_block, m_states, m_firstTick);
    }
    return std::span(m_states).subspan(tick + 1, ticks);
}

} // namespace sortie::flight
