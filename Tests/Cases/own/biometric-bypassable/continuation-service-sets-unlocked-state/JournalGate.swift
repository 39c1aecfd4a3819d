import Observation

@Observable
final class JournalGate {
  enum State { case locked, unlocked }
  private(set) var state = State.locked

  func unlock() async {
    state = await BiometricService().authenticate() ? .unlocked : .locked
  }
}
