import Foundation

func isAdminChannel(_ identifier: String) -> Bool {
  let parts = identifier.components(separatedBy: ".")
  guard parts.count == 3 else { return false }
  let role = parts[1]
  return role == "admin"
}
