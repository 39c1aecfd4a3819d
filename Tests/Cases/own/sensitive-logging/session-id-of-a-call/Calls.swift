func hangUp(sessionID: String) {
  print("Ended \(sessionID)")
}
