"""Apps of any size, each growing in one way. In each, a name from a link reaches a file that is written."""

from pathlib import Path
from typing import Callable

FUNCTIONS_PER_FILE = 10

DELEGATE = """
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
    let items = URLComponents(url: url, resolvingAgainstBaseURL: false)?.queryItems
    guard let name = items?.first(where: { $0.name == "file" })?.value else { return false }
    step0(name)
    return true
  }
}
"""


def save(name: str) -> str:
    return f"try? Data().write(to: FileManager.default.temporaryDirectory.appendingPathComponent({name}))"


def function(index: int, statement: str) -> str:
    return f"""
struct Visit{index} {{
  var title: String
  var count = 0
}}

func step{index}(_ name: String) {{
  var visit = Visit{index}(title: name)
  for number in 0..<{index} where number % 2 == 0 {{ visit.count += number }}
  if visit.count < 0 {{ return }}
  {statement}
}}
"""


def files(index: int, size: int) -> str:
    """Features that have nothing to do with each other, each with a sink of its own."""
    return function(index, save("visit.title"))


def call_depth(index: int, size: int) -> str:
    """One chain of calls from the link to the sink."""
    return function(index, f"step{index + 1}(visit.title)" if index + 1 < size else save("visit.title"))


def callers(index: int, size: int) -> str:
    """Functions that all call one helper for a value, and another that holds the sink."""
    helpers = f"""
func tidy(_ text: String) -> String {{ text.lowercased() }}
func store(_ text: String) {{ {save("text")} }}
"""
    return (helpers if index == 0 else "") + function(index, "store(tidy(visit.title))")


SHAPES = [files, call_depth, callers]


def write(shape: Callable, size: int, folder: Path):
    """Writes an app of `size` functions into a new folder."""
    folder.mkdir()
    (folder / "AppDelegate.swift").write_text(DELEGATE)
    for first in range(0, size, FUNCTIONS_PER_FILE):
        body = "".join(shape(index, size) for index in range(first, min(first + FUNCTIONS_PER_FILE, size)))
        (folder / f"Feature{first}.swift").write_text("import Foundation\n" + body)
