"""Tools for those who write adventures."""
