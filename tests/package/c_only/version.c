#include <foothold/foothold.h>
#include <stdio.h>

int main(void) { return puts(foothold_version()) < 0; }
