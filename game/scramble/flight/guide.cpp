#include "game/scramble/flight/guide.h"

#include "game/scramble/flight/course_ends.h"

namespace sortie::flight {
namespace {

constexpr int legsPerBlock = blockWidth / legWidth;

constexpr int tickInLeg(int camera) {
    return camera % legWidth / scramble::cameraSpeed;
}

} // namespace

Guide::Guide(const scramble::Course& course, std::optional<Cell> base, Cancel cancel, int fromCamera)
    : m_course(course), m_firstGoalX(course.rightEdge()) {
    if (base && !isFlagship(course, *base))
        aimAt(objectBox(Glyph::Base, *base));
    prepare(fromCamera, course.rightEdge(), cancel);
}

Guide::Guide(const scramble::Course& course, Line line, Cancel cancel, int fromCamera)
    : m_course(course), m_firstGoalX(line.x) {
    prepare(fromCamera, line.x + scramble::cameraSpeed, cancel);
}

Guide::Guide(std::shared_ptr<const Guide> onward, const Box& target, int fromCamera, Cancel cancel)
    : m_course(onward->m_course), m_onward(std::move(onward)) {
    aimAt(target);
    prepare(fromCamera, FiringPlaces::lastX(target), cancel);
}

void Guide::aimAt(const Box& target) {
    m_firing.emplace(m_course, target);
    m_firstGoalX = FiringPlaces::firstX(m_course.rules, target);
    m_lastGoalX = FiringPlaces::lastX(target) + scramble::shotSpeed;
}

void Guide::prepare(int fromCamera, int toCamera, Cancel cancel) {
    m_firstBlock = fromCamera / blockWidth;
    const int lastBlock = std::max(std::min(toCamera, m_lastGoalX), fromCamera) / blockWidth;
    m_afterBlock.resize(lastBlock - m_firstBlock + 1);
    GuideReader reader;
    for (int block = lastBlock; block > m_firstBlock && !cancel.requested(); --block) {
        reader.open(*this, block);
        m_afterBlock[block - 1 - m_firstBlock] = PackedStates(reader.endOfLeg(*this, -1));
    }
}

ShipStates Guide::afterBlock(int block) const {
    const int index = block - m_firstBlock;
    return index >= 0 && index < std::ssize(m_afterBlock) ? m_afterBlock[index].unpacked(m_course.rules)
                                                          : ShipStates(m_course.rules);
}

bool Guide::goalIsInReach(int camera, int ticks) const {
    return camera + (ticks - 1) * scramble::cameraSpeed + m_course.rules.maxOffset >= m_firstGoalX &&
           camera <= m_lastGoalX;
}

void Guide::addGoal(ShipStates& states, int camera, const Heights* allowed) const {
    for (int offset = m_course.rules.maxOffset; offset >= 0 && camera + offset >= m_firstGoalX; offset -= grain) {
        const Heights& heights = allowed[offset / grain];
        states.add(offset, m_firing ? heights & m_firing->at(camera + offset, offset) : heights);
    }
}

std::span<const ShipStates> GuideReader::after(const std::shared_ptr<const Guide>& guide, int camera, int ticks) {
    show(guide, camera);
    return std::span(m_states).subspan(tickInLeg(camera) + 1, ticks);
}

const ShipStates& GuideReader::at(const std::shared_ptr<const Guide>& guide, int camera) {
    show(guide, camera);
    return m_states[tickInLeg(camera)];
}

void GuideReader::show(const std::shared_ptr<const Guide>& guide, int camera) {
    if (m_guide != guide || m_block != camera / blockWidth) {
        m_guide = guide;
        open(*guide, camera / blockWidth);
    }
    if (const int leg = camera % blockWidth / legWidth; m_shownLeg != leg)
        showLeg(*guide, leg, endOfLeg(*guide, leg));
}

void GuideReader::open(const Guide& guide, int block) {
    m_block = block;
    m_clear = clearInBlock(guide.m_course, block);
    m_legEnds.assign(1, guide.afterBlock(block));
    m_shownLeg.reset();
}

const ShipStates& GuideReader::endOfLeg(const Guide& guide, int leg) {
    for (int known = legsPerBlock - static_cast<int>(m_legEnds.size()); known > leg; --known) {
        const int camera = m_block * blockWidth + known * legWidth;
        ShipStates states = m_legEnds.back();
        if (guide.goalIsInReach(camera, legTicks)) {
            showLeg(guide, known, states);
            states = m_states.front();
        } else {
            states.precedeByLeg(m_clear, camera);
        }
        m_legEnds.push_back(std::move(states));
    }
    return m_legEnds[legsPerBlock - 1 - leg];
}

void GuideReader::showLeg(const Guide& guide, int leg, const ShipStates& end) {
    m_shownLeg = leg;
    m_states.resize(legTicks + 1, end);
    if (guide.m_onward && !m_onward)
        m_onward = std::make_unique<GuideReader>();
    m_states.back() = end;
    Unsettled unsettled;
    for (int tick = legTicks - 1; tick >= 0; --tick) {
        const int camera = m_block * blockWidth + leg * legWidth + tick * scramble::cameraSpeed;
        ShipStates& states = m_states[tick];
        states.precede(m_states[tick + 1], &m_clear[camera], unsettled);
        if (guide.goalIsInReach(camera, 1)) {
            guide.addGoal(states, camera,
                          guide.m_onward ? &m_onward->at(guide.m_onward, camera).at(0) : &m_clear[camera]);
            unsettled = {};
        }
    }
}

} // namespace sortie::flight
