"""Enrolls a voice, then checks a recording against it: verify.py ENROLL_FILE... TEST_FILE"""

import sys

import sayso

try:
    voiceprint = sayso.enroll(sys.argv[1:-1])
    result = sayso.verify(voiceprint, sys.argv[-1])
except sayso.Error as error:
    print(f"{error}\nUsage: verify.py ENROLL_FILE... TEST_FILE", file=sys.stderr)
    sys.exit(2)
print(f"{result.decision}, score {result.score:.4f}")
sys.exit(0 if result else 1)
