import Foundation

struct Member {
  let socialSecurityNumber: String
  let themeName: String
}

func saveTheme(of member: Member) throws {
  let file = URL.applicationSupportDirectory.appending(path: "theme.txt")
  try member.themeName.write(to: file, atomically: true, encoding: .utf8)
}
