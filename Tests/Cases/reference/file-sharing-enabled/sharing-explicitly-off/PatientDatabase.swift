import Foundation
import GRDB

func openPatientDatabase() throws -> DatabaseQueue {
  try DatabaseQueue(path: URL.documentsDirectory.appending(path: "patients.sqlite").path)
}
