// The speed baseline for simulation: the tournament, played die by die on one thread.
//   g++ -O2 -o baseline baseline.cpp
//   ./baseline vampire,medusa blue-men,barbarian 1000000
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <sstream>
#include <string>
#include <vector>

struct Fighter {
  int attackDice, attackSides, defenseDice, armor, strength, full;
  bool charm, glare, mob, revive;
};

const std::map<std::string, Fighter> KINDS = {
    {"vampire", {1, 12, 1, 1, 18, 18, true, false, false, false}},
    {"barbarian", {2, 6, 2, 0, 12, 12, false, false, false, false}},
    {"blue-men", {2, 10, 3, 3, 12, 12, false, false, true, false}},
    {"medusa", {2, 6, 1, 3, 8, 8, false, true, false, false}},
    {"harry-potter", {2, 6, 2, 0, 10, 10, false, false, false, true}},
};
const int STONE = 1000;

uint64_t state = 88172645463325252ull;

int roll(int dice, int sides) {
  int total = dice;
  while (dice--) {
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    total += (state >> 32) * sides >> 32;
  }
  return total;
}

int blow(const Fighter& from, const Fighter& to) {
  if (to.charm && roll(1, 2) == 1) return 0;
  int attack = roll(from.attackDice, from.attackSides);
  if (from.glare && attack == 12) return STONE;
  int dice = to.defenseDice - (to.mob ? (to.full - to.strength) / 4 : 0);
  return std::max(0, attack - roll(dice, 6) - to.armor);
}

void suffer(Fighter& fighter, int damage) {
  fighter.strength -= damage;
  if (fighter.strength <= 0 && fighter.revive) fighter.revive = false, fighter.strength = fighter.full = 20;
}

void rejoin(Fighter fighter, std::vector<Fighter>& lineup) {
  if (fighter.strength <= 0) return;
  fighter.strength += (fighter.full - fighter.strength) * roll(1, 10) / 10;
  lineup.push_back(fighter);
}

std::vector<Fighter> parse(const char* list) {
  std::vector<Fighter> team;
  std::stringstream names(list);
  for (std::string name; std::getline(names, name, ',');) team.push_back(KINDS.at(name));
  return team;
}

int main(int argc, char** argv) {
  if (argc != 4) return std::fputs("usage: baseline TEAM_A TEAM_B GAMES\n", stderr), 2;
  const std::vector<Fighter> teamA = parse(argv[1]), teamB = parse(argv[2]);
  const long games = std::atol(argv[3]);
  long winsA = 0, winsB = 0;
  std::vector<Fighter> a, b;
  for (long game = 0; game < games; game++) {
    a = teamA, b = teamB;
    size_t head = 0;
    for (; head < a.size() && head < b.size(); head++) {
      Fighter x = a[head], y = b[head];
      while (x.strength > 0 && y.strength > 0) {
        int onY = blow(x, y), onX = blow(y, x);
        if (onX == STONE || onY != STONE) suffer(x, onX);
        if (onY == STONE || onX != STONE) suffer(y, onY);
      }
      rejoin(x, a), rejoin(y, b);
    }
    winsA += head < a.size(), winsB += head < b.size();
  }
  std::printf("{\"a\":%.6f,\"b\":%.6f,\"draw\":%.6f}\n", double(winsA) / games, double(winsB) / games,
              double(games - winsA - winsB) / games);
}
