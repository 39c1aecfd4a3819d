import SwiftData

struct TravellerStore {
  let context: ModelContext

  func add(name: String, passportNumber: String) {
    context.insert(Traveller(name: name, passportNumber: passportNumber))
  }
}
