"""The list of courses."""

from inkplay_gui.learn.course import Course
from inkplay_gui.learn.courses import black_hole, detour, grapes, magical_squares

COURSES: dict[str, Course] = {
    course.game: course
    for course in (grapes.COURSE, black_hole.COURSE, magical_squares.COURSE, detour.COURSE)
}
